import { InputError } from "../core/input_error.ts";
import { seededRng } from "../core/rng.ts";
import { type Kind, readOrder } from "./kinds.ts";
import { MAX_LISTED_ORDER } from "./limits.ts";
import { backtrack } from "./search/backtrack.ts";
import { magicLines, partialSquare } from "./search/partial_square.ts";
import { BLANK, rowsOf, storedSquare, tabulate } from "./square.ts";
import { verifySquare } from "./verify/verifier.ts";

/** The known counts, leaving out rotations and reflections. */
const COUNTS: Readonly<Record<Kind, Readonly<Record<number, string>>>> = {
  "magic": { 5: "275,305,224", 6: "about 1.8 x 10^19" },
  "pandiagonal": { 5: "3,600" },
  "associative": { 5: "48,544" },
  "most-perfect": { 8: "368,640" },
};

const found = new Map<number, readonly number[][]>();

function byCells(a: readonly number[], b: readonly number[]): number {
  const cell = a.findIndex((value, index) => value !== b[index]);
  return cell < 0 ? 0 : a[cell] - b[cell];
}

/** The cells of every square of a small order, rotations and reflections too, in sorted order. */
export function everySquare(order: number): readonly number[][] {
  if (!found.has(order)) {
    const empty = partialSquare(tabulate(order * order, () => BLANK), magicLines(order));
    const search = backtrack(empty, seededRng("list"), { steps: 0, pauseAt: Infinity });
    found.set(order, [...search].filter((cells) => cells !== "paused").sort(byCells));
  }
  return found.get(order)!;
}

/** The smallest corner is at the top left, and the number to its right is less than the one below. */
function isFrenicleForm(cells: readonly number[], order: number): boolean {
  const corners = [order - 1, cells.length - order, cells.length - 1];
  return order === 1 || corners.every((corner) => cells[0] < cells[corner]) &&
      cells[1] < cells[order];
}

/**
 * Every square of an order up to 4, as rows: in Frénicle's standard form, and sorted.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { listSquares } from "hanpan";
 *
 * assert.equal(listSquares(4).length, 880);
 * ```
 */
export function listSquares(givenOrder: number | string, kind: Kind = "magic"): number[][][] {
  const order = readOrder(givenOrder, kind);
  if (order > MAX_LISTED_ORDER) {
    const [knownOrder, count] = Object.entries(COUNTS[kind]).findLast(([n]) => Number(n) <= order)!;
    const howMany = Number(knownOrder) === order
      ? `There are ${count} ${kind} squares of order ${order}`
      : `Order ${order} has far more ${kind} squares than the ${count} of order ${knownOrder}`;
    throw new InputError(
      `${howMany}, not counting rotations and reflections. Lists stop at order ` +
        `${MAX_LISTED_ORDER}; a seed picks one square of any order.`,
    );
  }
  return everySquare(order).filter((cells) => isFrenicleForm(cells, order))
    .map((cells) => rowsOf(storedSquare(cells)))
    .filter((rows) => kind === "magic" || verifySquare(rows).is[kind]);
}
