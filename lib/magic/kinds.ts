import { InputError } from "../core/input_error.ts";
import { readInteger } from "../core/options.ts";
import { listed } from "../core/wording.ts";
import { MAX_ORDER } from "./square.ts";

export const KINDS = ["magic", "pandiagonal", "associative", "most-perfect"] as const;
export type Kind = typeof KINDS[number];

/** Why no normal square of this kind and order exists, if none does. */
function obstacle(kind: Kind, order: number): string | undefined {
  if (kind === "most-perfect") {
    return order % 4 === 0 ? undefined : "its order must be a multiple of 4";
  }
  if (order === 2) return "equal rows and columns would need two cells to hold the same number";
  if (kind === "magic") return undefined;
  if (order % 4 === 2) return "its order must be odd or a multiple of 4";
  return kind === "pandiagonal" && order === 3
    ? "the only magic square of order 3 has broken diagonals that miss 15"
    : undefined;
}

/** Checks that squares of this kind exist at this order, given as a number or as text. */
export function readOrder(given: number | string, kind: Kind = "magic"): number {
  const order = readInteger("The order", given, 1, MAX_ORDER);
  const reason = obstacle(kind, order);
  if (reason === undefined) return order;
  const nearest = [-1, 1].map((step) => {
    let near = order + step;
    while (near > 0 && obstacle(kind, near)) near += step;
    return near;
  }).filter((near) => near > 0);
  const advice = nearest.length > 1 ? "orders that work are" : "order that works is";
  throw new InputError(
    `There is no ${kind} square of order ${order}: ${reason}. ` +
      `The nearest ${advice} ${listed(nearest)}.`,
  );
}
