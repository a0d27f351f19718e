// @ts-nocheck: this is AssemblyScript.
/** The network of ../../kernel/network.ts in floating point, with its gradient. */

import {
  DISTANCES,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUTS,
  LANES,
  LINE_LANES,
  MAX_STONES,
  NEARNESS_RANKS,
  PAIR_ROW,
  PAIR_WEIGHTS,
  PART_ROW,
  QUERY_BIASES,
  QUERY_WEIGHTS,
  RANKS_IN_ROW,
  SCORE_WEIGHTS,
  SIDES,
  TOTALS,
} from "../../layout.ts";
import { combinations, SLOPE, weights } from "./descent.ts";
import { addScaled, dot, Floats, sumOf } from "./floats.ts";
import { Table } from "../../kernel/table.ts";

/** Three words a cell: see Sample in ../samples.ts. */
export const sample = changetype<Table<i32>>(memory.data(MAX_STONES * 3 * 4, 64));
/** The policy's log-odds for each candidate of the sample. */
export const logits = changetype<Floats>(memory.data(MAX_STONES * 4, 64));
const chances = changetype<Floats>(memory.data(MAX_STONES * 4, 64));

/** For each cell and colour: its lanes, what it has in common with its lines, and its messages. */
const STATE = TOTALS + 4 * LINE_LANES;
const states = changetype<Floats>(memory.data(MAX_STONES * 2 * STATE * 4, 64));
/** For each line and colour: the sum of its messages, then that sum's slope. */
const LINE_FLOATS = 192 * 2 * 2 * LINE_LANES;
const lineSums = changetype<Floats>(memory.data(LINE_FLOATS * 4, 64));
const inputs = changetype<Floats>(memory.data(INPUTS * 4, 64));
const inputSlopes = changetype<Floats>(memory.data(INPUTS * 4, 64));
const hidden = changetype<Floats>(memory.data(HIDDEN * 4, 64));
const hiddenSlopes = changetype<Floats>(memory.data(HIDDEN * 4, 64));
const query = changetype<Floats>(memory.data(INPUTS * 4, 64));
const querySlopes = changetype<Floats>(memory.data(INPUTS * 4, 64));

/** Totals are scaled by this, to bring them near 1. */
const INPUT_SCALE: f32 = 0.125;

// In these, `view` is 0 for the mover's view of cell number `i`, and 1 for the opponent's.

function stateOf(i: i32, view: i32): Floats {
  return states.from((i * 2 + view) * STATE);
}

function combinationRow(i: i32, view: i32): Floats {
  return combinations.from((sample[i * 3 + 1] >> view * 16 & 0xffff) * PART_ROW);
}

function pairRow(shapes: i32, direction: i32): Floats {
  const pair = shapes >> direction * 4 & 15 | shapes >> direction * 4 + 12 & 0xf0;
  return weights.from(PAIR_WEIGHTS + pair * PAIR_ROW);
}

function lineOf(cell: i32, view: i32, direction: i32): Floats {
  const x = cell & 31, y = cell >> 5 & 31;
  const line = direction === 0
    ? y
    : direction === 1
    ? 32 + x
    : direction === 2
    ? 96 + x - y
    : 128 + x + y;
  return lineSums.from((line * 2 + view) * 2 * LINE_LANES);
}

function messageOf(state: Floats, direction: i32): Floats {
  return state.from(TOTALS + direction * LINE_LANES);
}

function nearnessRank(i: i32, pressure: i32, ago: i32): i32 {
  return NEARNESS_RANKS + (pressure * 2 + ago) * DISTANCES + (sample[i * 3] >> 16 + ago * 8 & 255);
}

function send(
  state: Floats,
  k: i32,
  lanes: v128,
  pair: Floats,
  line: Floats,
  direction: i32,
): void {
  const biased = f32x4.add(lanes, pair.vector(LANES + k));
  const message = f32x4.pmin(f32x4.pmax(biased, f32x4.splat(0)), f32x4.splat(1));
  messageOf(state, direction).setVector(k, message);
  line.addFloats(k, message);
}

function describeCell(i: i32, view: i32): void {
  const cell = sample[i * 3], state = stateOf(i, view), totals = inputs.from(view * TOTALS);
  const own = combinationRow(i, view), other = combinationRow(i, view ^ 1).from(LANES);
  const shapes = rotl(sample[i * 3 + 2], view * 16);
  const a = pairRow(shapes, 0),
    b = pairRow(shapes, 1),
    c = pairRow(shapes, 2),
    d = pairRow(shapes, 3);
  for (let k = 0; k < LANES; k += 4) {
    const pairs = f32x4.add(
      f32x4.add(a.vector(k), b.vector(k)),
      f32x4.add(c.vector(k), d.vector(k)),
    );
    const lanes = f32x4.add(pairs, f32x4.add(own.vector(k), other.vector(k)));
    const active = f32x4.pmax(lanes, f32x4.splat(0));
    state.setVector(k, active);
    totals.addFloats(k, active);
    if (k >= LINE_LANES) continue;
    send(state, k, lanes, a, lineOf(cell, view, 0), 0);
    send(state, k, lanes, b, lineOf(cell, view, 1), 1);
    send(state, k, lanes, c, lineOf(cell, view, 2), 2);
    send(state, k, lanes, d, lineOf(cell, view, 3), 3);
  }
}

/** A cell's message along a line, times the sum of the other cells' messages there. */
function shared(state: Floats, k: i32, line: Floats, direction: i32): v128 {
  const message = messageOf(state, direction).vector(k);
  return f32x4.mul(message, f32x4.sub(line.vector(k), message));
}

function readLines(i: i32, view: i32): void {
  const cell = sample[i * 3], state = stateOf(i, view), totals = inputs.from(view * TOTALS);
  const a = lineOf(cell, view, 0),
    b = lineOf(cell, view, 1),
    c = lineOf(cell, view, 2),
    d = lineOf(cell, view, 3);
  for (let k = 0; k < LINE_LANES; k += 4) {
    const sum = f32x4.add(
      f32x4.add(shared(state, k, a, 0), shared(state, k, b, 1)),
      f32x4.add(shared(state, k, c, 2), shared(state, k, d, 3)),
    );
    state.setVector(LANES + k, sum);
    // Each pair of cells is met from both ends.
    totals.addFloats(LANES + k, f32x4.mul(sum, f32x4.splat(0.5)));
  }
}

/** The mover's log-odds of a win. Also fills `logits` for the first `candidates` of the cells. */
export function forward(cells: i32, candidates: i32, side: i32, pressure: i32): f32 {
  inputs.clear(INPUTS);
  lineSums.clear(LINE_FLOATS);
  for (let i = 0; i < cells * 2; i++) describeCell(i >> 1, i & 1);
  for (let i = 0; i < cells * 2; i++) readLines(i >> 1, i & 1);
  for (let i = 0; i < INPUTS; i++) inputs[i] *= INPUT_SCALE;
  for (let unit = 0; unit < HIDDEN; unit++) {
    const sum = dot(inputs, weights.from(HIDDEN_WEIGHTS + unit * INPUTS), INPUTS) +
      weights[HIDDEN_BIASES + side * HIDDEN + unit] +
      weights[HIDDEN_BIASES + (SIDES + pressure) * HIDDEN + unit];
    hidden[unit] = max<f32>(0, sum);
  }
  for (let i = 0; i < INPUTS; i++) {
    query[i] = weights[QUERY_BIASES + pressure * INPUTS + i] +
      dot(hidden, weights.from(QUERY_WEIGHTS + i * HIDDEN), HIDDEN);
  }
  for (let i = 0; i < candidates; i++) {
    let logit: f32 = 0;
    for (let view = 0; view < 2; view++) {
      logit += dot(stateOf(i, view), query.from(view * TOTALS), TOTALS) +
        combinationRow(i, view)[RANKS_IN_ROW + pressure * 2 + view] +
        weights[nearnessRank(i, pressure, view)];
    }
    logits[i] = logit;
  }
  return dot(hidden, weights.from(SCORE_WEIGHTS), HIDDEN);
}

/** Turns the logits into `chances`, and returns the first candidate's. */
export function softmax(candidates: i32): f32 {
  let total: f32 = 0;
  for (let i = 0; i < candidates; i++) {
    chances[i] = Mathf.exp(min<f32>(logits[i] - logits[0], 50));
    total += chances[i];
  }
  for (let i = 0; i < candidates; i++) chances[i] /= total;
  return chances[0];
}

function learnRank(i: i32, view: i32, pressure: i32, error: f32): void {
  const cell = sample[i * 3],
    state = stateOf(i, view),
    lineQuery = query.from(view * TOTALS + LANES);
  combinationRow(i, view)[SLOPE + RANKS_IN_ROW + pressure * 2 + view] += error;
  weights[SLOPE + nearnessRank(i, pressure, view)] += error;
  addScaled(querySlopes.from(view * TOTALS), state, error, TOTALS);
  const a = lineOf(cell, view, 0),
    b = lineOf(cell, view, 1),
    c = lineOf(cell, view, 2),
    d = lineOf(cell, view, 3);
  for (let k = 0; k < LINE_LANES; k += 4) {
    const slope = f32x4.mul(lineQuery.vector(k), f32x4.splat(error));
    a.addFloats(LINE_LANES + k, f32x4.mul(slope, messageOf(state, 0).vector(k)));
    b.addFloats(LINE_LANES + k, f32x4.mul(slope, messageOf(state, 1).vector(k)));
    c.addFloats(LINE_LANES + k, f32x4.mul(slope, messageOf(state, 2).vector(k)));
    d.addFloats(LINE_LANES + k, f32x4.mul(slope, messageOf(state, 3).vector(k)));
  }
}

function learnHead(side: i32, pressure: i32, scoreError: f32): void {
  const slopes = weights.from(SLOPE);
  hiddenSlopes.clear(HIDDEN);
  inputSlopes.clear(INPUTS);
  addScaled(slopes.from(SCORE_WEIGHTS), hidden, scoreError, HIDDEN);
  addScaled(hiddenSlopes, weights.from(SCORE_WEIGHTS), scoreError, HIDDEN);
  addScaled(slopes.from(QUERY_BIASES + pressure * INPUTS), querySlopes, 1, INPUTS);
  for (let i = 0; i < INPUTS; i++) {
    addScaled(slopes.from(QUERY_WEIGHTS + i * HIDDEN), hidden, querySlopes[i], HIDDEN);
    addScaled(hiddenSlopes, weights.from(QUERY_WEIGHTS + i * HIDDEN), querySlopes[i], HIDDEN);
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    if (hidden[unit] === 0) continue;
    const slope = hiddenSlopes[unit], row = HIDDEN_WEIGHTS + unit * INPUTS;
    slopes[HIDDEN_BIASES + side * HIDDEN + unit] += slope;
    slopes[HIDDEN_BIASES + (SIDES + pressure) * HIDDEN + unit] += slope;
    addScaled(slopes.from(row), inputs, slope, INPUTS);
    addScaled(inputSlopes, weights.from(row), slope * INPUT_SCALE, INPUTS);
  }
}

/** The slope of a message, which is also added to its bias's. */
function learnMessage(
  message: v128,
  k: i32,
  pair: Floats,
  line: Floats,
  byScore: v128,
  byRank: v128,
): v128 {
  const rest = f32x4.sub(line.vector(k), message);
  const slope = f32x4.add(
    f32x4.add(f32x4.mul(byScore, rest), f32x4.mul(byRank, f32x4.sub(rest, message))),
    line.vector(LINE_LANES + k),
  );
  const unclipped = v128.and(f32x4.gt(message, f32x4.splat(0)), f32x4.lt(message, f32x4.splat(1)));
  const passed = v128.and(slope, unclipped);
  pair.addFloats(SLOPE + LANES + k, passed);
  return passed;
}

function learnCell(i: i32, view: i32, rankError: f32): void {
  const cell = sample[i * 3], state = stateOf(i, view), error = f32x4.splat(rankError);
  const ownSlopes = inputSlopes.from(view * TOTALS), ownQuery = query.from(view * TOTALS);
  const own = combinationRow(i, view), other = combinationRow(i, view ^ 1).from(LANES);
  const shapes = rotl(sample[i * 3 + 2], view * 16);
  const a = pairRow(shapes, 0),
    b = pairRow(shapes, 1),
    c = pairRow(shapes, 2),
    d = pairRow(shapes, 3);
  for (let k = 0; k < LANES; k += 4) {
    let slope = v128.and(
      f32x4.add(ownSlopes.vector(k), f32x4.mul(error, ownQuery.vector(k))),
      f32x4.gt(state.vector(k), f32x4.splat(0)),
    );
    if (k < LINE_LANES) {
      const byScore = ownSlopes.vector(LANES + k),
        byRank = f32x4.mul(error, ownQuery.vector(LANES + k));
      slope = sumOf(
        slope,
        learnMessage(messageOf(state, 0).vector(k), k, a, lineOf(cell, view, 0), byScore, byRank),
        learnMessage(messageOf(state, 1).vector(k), k, b, lineOf(cell, view, 1), byScore, byRank),
        learnMessage(messageOf(state, 2).vector(k), k, c, lineOf(cell, view, 2), byScore, byRank),
        learnMessage(messageOf(state, 3).vector(k), k, d, lineOf(cell, view, 3), byScore, byRank),
      );
    }
    own.addFloats(SLOPE + k, slope);
    other.addFloats(SLOPE + k, slope);
    a.addFloats(SLOPE + k, slope);
    b.addFloats(SLOPE + k, slope);
    c.addFloats(SLOPE + k, slope);
    d.addFloats(SLOPE + k, slope);
  }
}

/**
 * Adds to the slopes, after `forward` and `softmax`. `scoreError` is the slope of the loss in the
 * log-odds, and the policy's loss counts `policyShare` times.
 */
export function backward(
  cells: i32,
  candidates: i32,
  side: i32,
  pressure: i32,
  scoreError: f32,
  policyShare: f32,
): void {
  chances[0] -= 1;
  querySlopes.clear(INPUTS);
  for (let i = 0; i < candidates * 2; i++) {
    learnRank(i >> 1, i & 1, pressure, chances[i >> 1] * policyShare);
  }
  learnHead(side, pressure, scoreError);
  for (let i = 0; i < cells * 2; i++) {
    learnCell(i >> 1, i & 1, i < candidates * 2 ? chances[i >> 1] * policyShare : 0);
  }
}
