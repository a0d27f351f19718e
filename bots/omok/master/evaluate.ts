/**
 * Scores a position for the side to move. Each colour's patterns are summed into eight lanes, and
 * one small hidden layer weighs the mover's lanes against the opponent's. All of it is in integers.
 */

import { RULE_NAMES } from "../../../lib/games/omok/rules.ts";
import { board } from "./board.ts";
import * as model from "./model.ts";
import { COMBINATIONS } from "./patterns.ts";

const { MAX_STONES, state, hashes, journal, journalEnds } = board;
const { HIDDEN, LANES, SCORE_SCALE, WEIGHT_COUNTS } = model;
const PRESSURE_BIASES = RULE_NAMES.length * 2;
const MAX_SCORE = 4000;

/** Each combination's lanes, two to a word, so that one addition serves both. */
const packedLanes = new Int32Array(COMBINATIONS.length * 4);
const hidden = new Int32Array(WEIGHT_COUNTS.hidden);
const biases = new Int32Array(WEIGHT_COUNTS.biases);
const output = new Int32Array(WEIGHT_COUNTS.output);

/** For each number of stones, black's packed sums and then white's. */
const sums = new Int32Array((MAX_STONES + 1) * 8);
/** Which position each entry of `sums` is for. They are brought up to date only when needed. */
const summed = new Int32Array(MAX_STONES + 1);

export function loadEvaluation(weights: model.Weights): void {
  const lanes = new Float32Array(COMBINATIONS.length * LANES);
  model.sumParts(weights.lanes, LANES, lanes);
  const lane = (i: number) => Math.round(lanes[i] / model.PART_GRAIN);
  for (let i = 0; i < packedLanes.length; i++) {
    packedLanes[i] = lane(2 * i) + (lane(2 * i + 1) << 16);
  }
  hidden.set(weights.hidden);
  biases.set(weights.biases);
  output.set(weights.output);
}

/** Call after setting the board up. */
export function clearSums(): void {
  summed.fill(0);
}

/** Works out one colour's sums after move number `stones` from those before it. */
function addMove(stones: number, colour: number): void {
  const to = stones * 8 + colour * 4, shift = colour * 16 + 4;
  let a = sums[to - 8], b = sums[to - 7], c = sums[to - 6], d = sums[to - 5];
  const end = journalEnds[stones];
  for (let entry = journalEnds[stones - 1]; entry < end; entry += 4) {
    const old = (journal[entry + 2] >> shift & 0xfff) << 2;
    const now = (journal[entry + 3] >> shift & 0xfff) << 2;
    a = a + packedLanes[now] - packedLanes[old] | 0;
    b = b + packedLanes[now | 1] - packedLanes[old | 1] | 0;
    c = c + packedLanes[now | 2] - packedLanes[old | 2] | 0;
    d = d + packedLanes[now | 3] - packedLanes[old | 3] | 0;
  }
  sums[to] = a;
  sums[to + 1] = b;
  sums[to + 2] = c;
  sums[to + 3] = d;
}

function updateSums(): void {
  let stones = state.stones;
  while (stones > 0 && summed[stones] !== (hashes[stones * 2] | 1)) stones--;
  while (stones++ < state.stones) {
    addMove(stones, 0);
    addMove(stones, 1);
    summed[stones] = hashes[stones * 2] | 1;
  }
}

function low(word: number): number {
  return word << 16 >> 16;
}

function high(word: number): number {
  return word + 0x8000 >> 16;
}

export function evaluate(pressure: number): number {
  updateSums();
  const me = state.stones & 1;
  const own = state.stones * 8 + me * 4, other = own ^ 4;
  // Sixteen locals stay in registers or on the stack; an array would be bounds-checked each time.
  const a = low(sums[own]), b = high(sums[own]), c = low(sums[own + 1]), d = high(sums[own + 1]);
  const e = low(sums[own + 2]), f = high(sums[own + 2]);
  const g = low(sums[own + 3]), h = high(sums[own + 3]);
  const i = low(sums[other]), j = high(sums[other]);
  const k = low(sums[other + 1]), l = high(sums[other + 1]);
  const m = low(sums[other + 2]), n = high(sums[other + 2]);
  const o = low(sums[other + 3]), p = high(sums[other + 3]);
  const ruleBiases = (state.rule * 2 + me) * HIDDEN;
  const pressureBiases = (PRESSURE_BIASES + pressure) * HIDDEN;
  let total = 0;
  for (let unit = 0; unit < HIDDEN; unit++) {
    const at = unit << 4;
    const input = dot(at, a, b, c, d) + dot(at | 4, e, f, g, h) + dot(at | 8, i, j, k, l) +
        dot(at | 12, m, n, o, p) >> 8;
    const active = input + biases[ruleBiases + unit] + biases[pressureBiases + unit] | 0;
    total = total + Math.imul(active & ~(active >> 31), output[unit]) | 0;
  }
  const score = Math.imul(total >> 8, SCORE_SCALE) >> 8;
  return Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score));
}

function dot(at: number, a: number, b: number, c: number, d: number): number {
  return Math.imul(a, hidden[at]) + Math.imul(b, hidden[at | 1]) + Math.imul(c, hidden[at | 2]) +
      Math.imul(d, hidden[at | 3]) | 0;
}
