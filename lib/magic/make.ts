import { readChoice } from "../core/options.ts";
import { type Rng, seededRng } from "../core/rng.ts";
import { readSeed } from "../core/seed.ts";
import { mirroredOrder } from "./arrangements.ts";
import { classicalSquare, doubled } from "./classical.ts";
import { type Kind, KINDS, readOrder } from "./kinds.ts";
import { MAX_LISTED_ORDER } from "./limits.ts";
import { everySquare } from "./list.ts";
import { anneal } from "./search/anneal.ts";
import { magicLines, partialSquare, type SumLine } from "./search/partial_square.ts";
import { associativeSquare, mostPerfectSquare, pandiagonalSquare, reordered } from "./special.ts";
import { BLANK, rowsOf, type Square, storedSquare, tabulate } from "./square.ts";

export interface SquareOptions {
  readonly kind?: Kind;
  /** Picks one square of the kind. Without it, each order and kind has one fixed square. */
  readonly seed?: string | number;
}

/** Up to these orders a search is quick, and any square of the kind can come out of it. */
const MAX_ANNEALED = { magic: 20, associative: 12 };

function annealed(order: number, lines: readonly SumLine[], rng: Rng): Square {
  const empty = partialSquare(tabulate(order * order, () => BLANK), lines);
  const [cells] = anneal(empty, rng, { steps: 0, pauseAt: Infinity });
  return storedSquare(cells as number[]);
}

/** Rows, columns and opposite cells. The diagonals follow from these. */
function associativeLines(order: number): SumLine[] {
  const area = order * order;
  const pairs = tabulate(area >> 1, (cell) => ({ cells: [cell, area - 1 - cell], sum: area + 1 }));
  return [...magicLines(order).slice(0, -2), ...pairs];
}

function anyMagicSquare(order: number, rng: Rng): Square {
  if (order <= MAX_LISTED_ORDER) return storedSquare(rng.pick(everySquare(order)));
  if (order <= MAX_ANNEALED.magic) return annealed(order, magicLines(order), rng);
  const square = order % 4 === 2
    ? doubled(anyMagicSquare(order / 2, rng))
    : pandiagonalSquare(order, rng);
  // Moving rows and columns alike, and symmetrically, keeps the same cells on each diagonal.
  const places = mirroredOrder(order, rng);
  return reordered(square, places, places);
}

function seededSquare(order: number, kind: Kind, rng: Rng): Square {
  switch (kind) {
    case "magic":
      return anyMagicSquare(order, rng);
    case "pandiagonal":
      return pandiagonalSquare(order, rng);
    case "associative":
      return order <= MAX_ANNEALED.associative
        ? annealed(order, associativeLines(order), rng)
        : associativeSquare(order, rng);
    case "most-perfect":
      return mostPerfectSquare(order, rng);
  }
}

export function makeSquare(givenOrder: number | string, options: SquareOptions = {}): Square {
  const kind = readChoice("kind", options.kind ?? "magic", KINDS);
  const order = readOrder(givenOrder, kind);
  if (order === 1) return classicalSquare(order);
  if (options.seed !== undefined) {
    return seededSquare(order, kind, seededRng(readSeed(options.seed), "magic", kind, order));
  }
  if (kind === "most-perfect") return mostPerfectSquare(order);
  // The classical squares are associative wherever any square is.
  return kind === "pandiagonal" ? pandiagonalSquare(order) : classicalSquare(order);
}

/**
 * The rows of a normal magic square: the classical one, unless a kind or a seed is given.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { magicSquare } from "hanpan";
 *
 * assert.deepEqual(magicSquare(3), [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);
 * ```
 */
export function magicSquare(order: number, options: SquareOptions = {}): number[][] {
  return rowsOf(makeSquare(order, options));
}
