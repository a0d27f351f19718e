/** Turns games of self-play into what the evaluation and the policy are fitted to. */

import { isForbidden } from "../bans.ts";
import { board, cellOf, setUp } from "../board.ts";
import { SCORE_SCALE } from "../model.ts";
import { listCells, listMoves, nearness, pressure } from "../policy.ts";
import { Shape } from "../shapes.ts";
import { COMBINATIONS } from "../patterns.ts";
import type { TrainingGame } from "./self_play.ts";

export interface TrainingSample {
  /** Twice the rule's number, plus the colour to move. */
  readonly side: number;
  readonly pressure: number;
  /** The mover's expected result, from 0 to 1. */
  readonly target: number;
  /** Pairs of a combination and its count: the mover's, then from `split` the opponent's. */
  readonly counts: Uint16Array;
  readonly split: number;
  /**
   * Three numbers a candidate move, the best one first: own combination, the opponent's, and the
   * two distances, a byte each. Empty where every move loses.
   */
  readonly moves: Uint16Array;
}

/** How much of a position's target comes from how the game went on, and not from its own search. */
const HINDSIGHT = 0.6;

export function winChance(score: number): number {
  return 1 / (1 + Math.exp(-score / SCORE_SCALE));
}

function targetsOf({ opening, moves, best, scores }: TrainingGame): number[] {
  const targets: number[] = [];
  let later: number | undefined;
  for (let i = scores.length - 1; i >= 0; i--) {
    const score = scores[i];
    if (best[i] !== moves[opening + i]) later = undefined;
    if (score !== null) {
      const own = winChance(score);
      later = targets[i] = own + HINDSIGHT * ((later ?? own) - own);
    }
    if (later !== undefined) later = 1 - later;
  }
  return targets;
}

/** Samples share large buffers: a million small ones would cost far more memory and time. */
let pool = new Uint16Array(0);

function keep(numbers: readonly number[]): Uint16Array {
  if (pool.length < numbers.length) pool = new Uint16Array(1 << 22);
  const kept = pool.subarray(0, numbers.length);
  pool = pool.subarray(numbers.length);
  kept.set(numbers);
  return kept;
}

const cells = new Int32Array(512);
const tally = new Uint16Array(COMBINATIONS.length);

function countCombinations(colour: number, counts: number[]): void {
  const seen = [];
  const end = listCells(true, cells, listCells(false, cells, 0));
  for (let i = 0; i < end; i++) {
    const combination = board.patternAt(cells[i], colour) >> 4;
    if (COMBINATIONS[combination][0] > Shape.OPEN_ONE && tally[combination]++ === 0) {
      seen.push(combination);
    }
  }
  for (const combination of seen) {
    counts.push(combination, tally[combination]);
    tally[combination] = 0;
  }
}

function describeMoves(best: number, me: number): number[] {
  const moves: number[] = [];
  const describe = (cell: number) =>
    moves.push(
      board.patternAt(cell, me) >> 4,
      board.patternAt(cell, me ^ 1) >> 4,
      nearness(cell, 0) | nearness(cell, 1) << 8,
    );
  describe(best);
  const end = listMoves(pressure(), cells, 0);
  for (let i = 0; i < end; i++) {
    if (cells[i] !== best && !isForbidden(cells[i], me)) describe(cells[i]);
  }
  return moves;
}

/** A sample for each position that was searched. */
export function samplesOf(game: TrainingGame): TrainingSample[] {
  const samples: TrainingSample[] = [];
  const targets = targetsOf(game);
  setUp(game, game.moves.slice(0, game.opening));
  game.best.forEach((best, i) => {
    const score = game.scores[i], me = board.state.stones & 1;
    if (score !== null) {
      const counts: number[] = [];
      countCombinations(me, counts);
      const split = counts.length;
      countCombinations(me ^ 1, counts);
      samples.push({
        side: board.state.rule * 2 + me,
        pressure: pressure(),
        target: targets[i],
        counts: keep(counts),
        split,
        moves: keep(winChance(score) < 0.01 ? [] : describeMoves(cellOf(best), me)),
      });
    }
    board.play(cellOf(game.moves[game.opening + i]));
  });
  return samples;
}
