import { InputError } from "../core/input_error.ts";
import { readInteger } from "../core/options.ts";

/** The largest order that `verify` takes: it keeps half of the cells, four bytes each. */
export const MAX_VERIFIED_ORDER = 20_000;
const MAX_PUZZLE_ORDER = 100;
export const MAX_LISTED_ORDER = 4;

/** How much searching `complete` and `--blanks` do unless told, in millions of steps. */
export const DEFAULT_SEARCH_LIMIT = 1000;
export const MAX_SEARCH_LIMIT = 1e9;

/** A search limit, given in millions, as steps. */
export function stepsOf(limit = DEFAULT_SEARCH_LIMIT): number {
  return readInteger("The search limit", limit, 1, MAX_SEARCH_LIMIT) * 1e6;
}

export function checkPuzzleOrder(order: number): void {
  if (order <= MAX_PUZZLE_ORDER) return;
  throw new InputError(`a puzzle's order must be at most ${MAX_PUZZLE_ORDER}, not ${order}`);
}
