import { seededRng } from "../core/rng.ts";
import { readSeed } from "../core/seed.ts";
import { plural } from "../core/wording.ts";
import { checkPuzzleOrder, stepsOf } from "./limits.ts";
import { cellName, lineName } from "./names.ts";
import { anneal } from "./search/anneal.ts";
import { backtrack, MAX_BLANKS_SEARCHED } from "./search/backtrack.ts";
import {
  magicLines,
  type PartialSquare,
  partialSquare,
  type StepCounter,
} from "./search/partial_square.ts";
import { BLANK, checkSquareShape, magicConstant, rowsOf, storedSquare } from "./square.ts";

export interface CompleteOptions {
  /** Stops at this many solutions: 1 unless told, 2 to test uniqueness, `Infinity` to count. */
  readonly most?: number;
  /** Gives up after this many million steps. */
  readonly limit?: number;
  /** Picks among the solutions. Without it, one puzzle always gets one answer. */
  readonly seed?: string | number;
}

export interface Completion {
  /** The first solution found, or null. */
  readonly rows: number[][] | null;
  /** How many different solutions were found. */
  readonly solutions: number;
  /** Whether those are all there are. */
  readonly exhaustive: boolean;
  /** Why there is no solution, where that can be seen without a search. */
  readonly reason?: string;
}

const STEPS_PER_TURN = 1e6;

function misplacedNumber(given: readonly (number | null)[], order: number): string | undefined {
  const places = new Map<number, number>();
  for (const [cell, value] of given.entries()) {
    if (value === null) continue;
    if (!Number.isInteger(value) || value < 1 || value > given.length) {
      const hint = value === 0 ? ' (write a blank as ".")' : "";
      return `${cellName(order, cell)} holds ${value}, but the numbers must run from 1 to ` +
        `${given.length}${hint}`;
    }
    if (places.has(value)) {
      return `${value} is both at ${cellName(order, places.get(value)!)} and at ` +
        cellName(order, cell);
    }
    places.set(value, cell);
  }
}

function unreachableSum({ lines, values }: PartialSquare, order: number): string | undefined {
  const total = (numbers: Int32Array) => numbers.reduce((sum, number) => sum + number, 0);
  const constant = magicConstant(order);
  for (const [line, { cells: { length }, sum }] of lines.entries()) {
    const least = total(values.subarray(0, length));
    const most = total(values.subarray(values.length - length));
    if (length === 1 ? values.includes(sum) : sum >= least && sum <= most) continue;
    const found = `${lineName(order, line)} adds up to ${constant - sum}`;
    if (length === 0) return `${found}, not ${constant}`;
    const unused = length === 1 ? "no unused number brings" : `no ${length} unused numbers bring`;
    return `${found} with ${plural(length, "blank")}, and ${unused} it to ${constant}`;
  }
}

/** Takes turns between the search that finds every solution and the one that finds some soon. */
function search(partial: PartialSquare, most: number, steps: number, seed: string): Completion {
  const counter: StepCounter = { steps: 0, pauseAt: 0 };
  const exhaustiveSearch = partial.values.length <= MAX_BLANKS_SEARCHED
    ? backtrack(partial, seededRng(seed, "backtrack"), counter)
    : undefined;
  const annealing = anneal(partial, seededRng(seed, "anneal"), counter);
  // Annealing may repeat a solution, so it is asked only for the two that settle uniqueness.
  const firstTwo: number[][] = [];
  let counted = 0;
  const result = (exhaustive: boolean): Completion => ({
    rows: firstTwo.length > 0 ? rowsOf(storedSquare(firstTwo[0])) : null,
    solutions: Math.max(counted, firstTwo.length),
    exhaustive,
  });

  for (let turn = 0; counter.steps < steps; turn++) {
    const current = turn % 2 === 0 ? exhaustiveSearch : firstTwo.length < 2 ? annealing : undefined;
    if (!current && !exhaustiveSearch && firstTwo.length === 2) break;
    counter.pauseAt = Math.min(steps, counter.steps + STEPS_PER_TURN);
    while (current && counter.steps < counter.pauseAt) {
      const { done, value } = current.next();
      if (done) return result(true);
      if (value === "paused") break;
      counter.steps += 10 * value.length;
      if (current === exhaustiveSearch) counted++;
      if (firstTwo.length < 2 && String(firstTwo[0]) !== String(value)) firstTwo.push(value);
      if (Math.max(counted, firstTwo.length) >= most) return result(false);
    }
  }
  return result(false);
}

/**
 * Fills the null cells so that the square is magic and holds 1 to n², or finds that none can.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { completeSquare } from "hanpan";
 *
 * const { rows } = completeSquare([[8, 1, null], [null, null, null], [null, null, null]]);
 * assert.deepEqual(rows, [[8, 1, 6], [3, 5, 7], [4, 9, 2]]);
 * ```
 */
export function completeSquare(
  rows: readonly (readonly (number | null)[])[],
  { most = 1, limit, seed = 0 }: CompleteOptions = {},
): Completion {
  const order = rows.length, steps = stepsOf(limit);
  checkPuzzleOrder(order);
  checkSquareShape(rows);
  const none = (reason: string) => ({ rows: null, solutions: 0, exhaustive: true, reason });
  const misplaced = misplacedNumber(rows.flat(), order);
  if (misplaced) return none(misplaced);
  const partial = partialSquare(rows.flat().map((cell) => cell ?? BLANK), magicLines(order));
  const unreachable = unreachableSum(partial, order);
  return unreachable ? none(unreachable) : search(partial, most, steps, readSeed(seed));
}
