// @ts-nocheck: this is AssemblyScript.
/** The trainer's weights and their slopes, and gradient descent with Adam. */

import {
  COMBINATION_COUNT,
  PART_ROW,
  PART_WEIGHTS,
  PARTS_EACH,
  WEIGHT_COUNT,
} from "../../layout.ts";
import { addScaled, Floats } from "./floats.ts";
import { Table } from "../../kernel/table.ts";

const COMBINATION_FLOATS = COMBINATION_COUNT * PART_ROW;
/** The slope of a weight, or of a number in a combination's row, lies this far after it. */
export const SLOPE = WEIGHT_COUNT + COMBINATION_FLOATS;

export const weights = changetype<Floats>(memory.data(2 * SLOPE * 4, 64));
/** Each combination's row, which is the sum of its parts'. */
export const combinations = changetype<Floats>(changetype<usize>(weights) + WEIGHT_COUNT * 4);
/** PARTS_EACH parts for each combination, or -1 for none. */
export const partsOf = changetype<Table<i32>>(memory.data(COMBINATION_COUNT * PARTS_EACH * 4, 64));
/** How fast each weight learns, beside the others. */
export const paces = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));
const means = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));
const squares = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));

/** Large, to limit the steps of weights that few samples use. */
const EPSILON: f32 = 0.03;
/** Keeps the running means of unused weights clear of the tiny floats that processors are slow at. */
const FLOOR: f32 = 1e-12;

export function sumParts(): void {
  combinations.clear(COMBINATION_FLOATS);
  for (let i = 0; i < COMBINATION_COUNT * PARTS_EACH; i++) {
    if (partsOf[i] < 0) continue;
    const part = weights.from(PART_WEIGHTS + partsOf[i] * PART_ROW);
    addScaled(combinations.from(i / PARTS_EACH * PART_ROW), part, 1, PART_ROW);
  }
}

function spreadSlopes(): void {
  for (let i = 0; i < COMBINATION_COUNT * PARTS_EACH; i++) {
    if (partsOf[i] < 0) continue;
    const part = weights.from(SLOPE + PART_WEIGHTS + partsOf[i] * PART_ROW);
    addScaled(part, combinations.from(SLOPE + i / PARTS_EACH * PART_ROW), 1, PART_ROW);
  }
}

export function clearMomentum(): void {
  means.clear(WEIGHT_COUNT);
  squares.clear(WEIGHT_COUNT);
}

/** Takes step number `steps`, counted from 1, down the slopes, and clears them. */
export function descend(rate: f32, decay: f32, steps: f32): void {
  spreadSlopes();
  const biasCorrection: f32 = 1 / (1 - Mathf.pow(0.99, steps));
  for (let i = 0; i < WEIGHT_COUNT; i++) {
    const slope = weights[SLOPE + i] + FLOOR;
    means[i] += 0.1 * (slope - means[i]);
    squares[i] += 0.01 * (slope * slope - squares[i]);
    const step = means[i] / (sqrt(squares[i] * biasCorrection) + EPSILON);
    weights[i] -= rate * paces[i] * (step + decay * weights[i]);
  }
  weights.from(SLOPE).clear(SLOPE);
  sumParts();
}
