/** What a search has learnt so far, which adjusts the fitted ranks and scores. */

import { board } from "./board.ts";
import { parameters } from "./parameters.ts";

const { MAX_STONES, state, played } = board;
const tuned = parameters;

/** For each number of stones, the move that last refuted something there. */
const killers = new Int32Array(MAX_STONES + 2);
/** By colour and the cell last played, the move that last refuted it. */
const counters = new Int32Array(2 * 1024);
/** From -1024 to 1024: how well each cell has served each colour, in defence and otherwise. */
const history = new Int32Array(4 * 1024);
/** Sixteen times the evaluation's usual error, by colour and the cell last played. */
const corrections = new Int32Array(2 * 1024);
/** At each number of stones plus two, the evaluation there on the line being searched. */
const evaluations = new Int32Array(MAX_STONES + 3);

export function clearHeuristics(): void {
  killers.fill(0);
  counters.fill(0);
  evaluations.fill(0);
  history.fill(0);
  corrections.fill(0);
}

/** Refutations found under one move say little about the next. */
export function clearKiller(): void {
  killers[state.stones + 2] = 0;
}

function historyRow(defending: boolean): number {
  return ((state.stones & 1) * 2 + (defending ? 1 : 0)) << 10;
}

/** Raises the ranks of moves that have done well elsewhere in this search. */
export function adjustRanks(
  defending: boolean,
  moves: Int32Array,
  start: number,
  end: number,
): void {
  const row = historyRow(defending), killer = killers[state.stones];
  // The opponent's best point is often one's own.
  const theirKiller = killers[state.stones + 1], counter = counters[lastMoveIndex()];
  for (let i = start; i < end; i++) {
    const cell = moves[i] & 1023;
    const bonus = (history[row | cell] * tuned.historyWeight >> 10) +
      (cell === killer ? tuned.killerBonus : 0) +
      (cell === theirKiller ? tuned.theirKillerBonus : 0) +
      (cell === counter ? tuned.counterBonus : 0);
    moves[i] += bonus << 10;
  }
}

/** `cell` refuted the last move, after the moves from `start` to `end` had failed to. */
export function noteRefutation(
  defending: boolean,
  cell: number,
  depth: number,
  moves: Int32Array,
  start: number,
  end: number,
): void {
  const row = historyRow(defending), bonus = Math.min(300, 24 + depth * 2);
  killers[state.stones] = counters[lastMoveIndex()] = cell;
  reward(row | cell, bonus);
  for (let i = start; i < end; i++) reward(row | moves[i] & 1023, -bonus >> 1);
}

function reward(index: number, bonus: number): void {
  history[index] += bonus - (history[index] * Math.abs(bonus) >> 10);
}

function lastMoveIndex(): number {
  return (state.stones & 1) << 10 | played[state.stones];
}

/** What to add to the evaluation of the board's position. */
export function correction(): number {
  return corrections[lastMoveIndex()] * tuned.correctionWeight >> 8;
}

/** A search to `depth` scored the board's position `error` above its evaluation. */
export function noteError(error: number, depth: number): void {
  const index = lastMoveIndex(), target = Math.max(-300, Math.min(300, error)) * 16;
  corrections[index] += (target - corrections[index]) * Math.min(32, 4 + (depth >> 2)) >> 8;
}

/** Whether the mover's `evaluation` is better than on its last turn. */
export function noteEvaluation(evaluation: number): boolean {
  evaluations[state.stones + 2] = evaluation;
  return evaluation > evaluations[state.stones];
}

/** A position with a four to block is not evaluated, so the one before it stands in. */
export function carryEvaluation(): void {
  evaluations[state.stones + 2] = evaluations[state.stones];
}
