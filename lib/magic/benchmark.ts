import { classicalSquare } from "./classical.ts";
import { writeSquare } from "./write/write_square.ts";

const ORDER = 2001;

export const unit = "cells/s";

/** Works out one square and spells it as CSV. */
export function measure(): number {
  const started = performance.now();
  writeSquare({ write() {} }, classicalSquare(ORDER), "csv");
  return ORDER * ORDER / (performance.now() - started) * 1000;
}
