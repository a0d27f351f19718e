import { classicalSquare } from "../../magic/classical.ts";
import { writeSquare } from "./write_square.ts";

/** How many cells a second are worked out and spelled as CSV, over one square of this order. */
export function magicCellsPerSecond(order = 5001): number {
  const started = performance.now();
  writeSquare({ write() {} }, classicalSquare(order), "csv");
  return order * order / (performance.now() - started) * 1000;
}
