/** How the weights are stored, for the engine and its trainer. layout.ts says what each one is. */

import { PAIR_ROW, PAIR_WEIGHTS, PART_ROW, PART_WEIGHTS } from "./layout.ts";
import { COMBINATIONS } from "./patterns.ts";
import { Shape } from "./shapes.ts";

/** WEIGHT_COUNT integers: the fitted weights, times STORED_ONE. */
export type Weights = ArrayLike<number>;
/** Finer than the kernel's ONE, or the rounding errors of a combination's parts would add up. */
export const STORED_ONE = 2048;

/** Whether stones have made anything of this shape. An empty board of any size has no such. */
export function isTouched(shape: number): boolean {
  return shape > Shape.OPEN_ONE;
}

/** The parts of each combination. One with no touched shape has none, and adds nothing. */
export const PARTS_OF: readonly (readonly number[])[] = COMBINATIONS.map(([a, b, c, d]) => {
  if (!isTouched(a)) return [];
  const pairs = [pair(a, b), pair(a, c), pair(a, d), pair(b, c), pair(b, d), pair(c, d)];
  return [a, b, c, d, ...pairs, triple(a, b, c)];
});

function pair(a: number, b: number): number {
  return 16 + a * (a + 1) / 2 + b;
}

function triple(a: number, b: number, c: number): number {
  return 136 + a * (a + 1) * (a + 2) / 6 + pair(b, c);
}

/** For each `whiteShape * 16 + blackShape`, the pair's row as black sees it, then as white does. */
export function pairRows(weights: Weights): Int32Array {
  return new Int32Array(256 * 2 * PAIR_ROW).map((_, i) => {
    const row = Math.floor(i / PAIR_ROW), black = row >> 1 & 15, white = row >> 5;
    const pair = row % 2 === 0 ? white * 16 + black : black * 16 + white;
    return weights[PAIR_WEIGHTS + pair * PAIR_ROW + i % PAIR_ROW];
  });
}

/** Each combination's row, as the sum of its parts' rows. */
export function sumParts(weights: Weights): Int32Array {
  const sums = new Int32Array(PARTS_OF.length * PART_ROW), width = PART_ROW;
  for (let combination = 0; combination < PARTS_OF.length; combination++) {
    for (const part of PARTS_OF[combination]) {
      const from = PART_WEIGHTS + part * width, to = combination * width;
      for (let i = 0; i < width; i++) sums[to + i] += weights[from + i];
    }
  }
  return sums;
}
