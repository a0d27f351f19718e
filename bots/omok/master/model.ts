/** The layout of the fitted weights, shared by the engine and its trainer. */

import { RULE_NAMES } from "../../../lib/games/omok/rules.ts";
import { COMBINATIONS } from "./patterns.ts";
import { Shape } from "./shapes.ts";

/** How many numbers sum up one colour's patterns. */
export const LANES = 8;
export const HIDDEN = 16;
/** How hard the side to move is pressed: see `pressure` in policy.ts. */
export const PRESSURES = 3;
/** Classes of distance between a move and an earlier one: see `nearness` in policy.ts. */
export const DISTANCES = 21;

/** A score is the log-odds of a win, times this. */
export const SCORE_SCALE = 200;
/** A move's rank is the base-2 logarithm of its odds of being best, times this. */
export const RANK_SCALE = 16;
/** The stored weights of the evaluation are the fitted ones times this. */
export const WEIGHT_SCALE = 256;
/** The lanes of parts are stored this much finer, or their rounding errors would add up. */
export const PART_GRAIN = 8;

/**
 * A combination of four shapes has no weights of its own. It sums those of its parts: each shape,
 * each pair and each triple. So a rare combination borrows from its common relatives.
 */
export const PARTS = 16 + 136 + 816;

/** The parts of each combination. Cells that no stone has touched have none, on any board size. */
export const PARTS_OF: readonly (readonly number[])[] = COMBINATIONS.map(([a, b, c, d]) => {
  if (a <= Shape.OPEN_ONE) return [];
  const pairs = [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)];
  return [a, b, c, d, ...pairs, triple(a, b, c)];
});

function pair(a: number, b: number): number {
  return 16 + a * (a + 1) / 2 + b;
}

function triple(a: number, b: number, c: number): number {
  return 136 + a * (a + 1) * (a + 2) / 6 + pair(b, c);
}

export const WEIGHT_COUNTS = {
  /** For each part, its LANES. */
  lanes: PARTS * LANES,
  /** For each hidden unit, a weight for the mover's lanes and then the opponent's. */
  hidden: HIDDEN * 2 * LANES,
  /** Hidden biases for each rule and colour to move, then for each pressure. */
  biases: (RULE_NAMES.length * 2 + PRESSURES) * HIDDEN,
  output: HIDDEN,
  /** For each part and pressure, the rank of taking such a cell of one's own or the opponent's. */
  ranks: PARTS * PRESSURES * 2,
  /** For each pressure, the rank of each distance from the last move and from the one before. */
  nearness: PRESSURES * 2 * DISTANCES,
} as const;

export type Weights = Record<keyof typeof WEIGHT_COUNTS, ArrayLike<number>>;

/** Fills `sums` with `width` numbers for each combination, from as many for each part. */
export function sumParts(
  parts: ArrayLike<number>,
  width: number,
  sums: Int16Array | Float32Array,
): void {
  sums.fill(0);
  for (let combination = 0; combination < PARTS_OF.length; combination++) {
    const own = PARTS_OF[combination];
    for (let j = 0; j < own.length; j++) {
      for (let i = 0; i < width; i++) sums[combination * width + i] += parts[own[j] * width + i];
    }
  }
}
