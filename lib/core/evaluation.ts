// What a bot says about its own search, and the scale of its scores.
import type { Move } from "./game.ts";

/** What a bot may report about the move that it is choosing. Every part may be left out. */
export interface SearchInfo {
  /** For the bot itself: 0 is even, 200 is a 73% chance of winning, and -200 is 27%. */
  readonly score?: number;
  /** Plies to a forced win, or minus the plies to a forced loss. It replaces `score`. */
  readonly winIn?: number;
  readonly depth?: number;
  readonly nodes?: number;
  /** The play that it expects, from this move on. */
  readonly line?: readonly Move[];
}

/** A `SearchInfo` as a run file keeps it. */
export interface Evaluation {
  readonly score?: number;
  readonly win_in?: number;
  readonly depth?: number;
  readonly nodes?: number;
  readonly line?: readonly string[];
}

/** A score is the log-odds of a win, times this. */
const SCORE_SCALE = 200;
const WIN_SCORE = 30_000;

/** The score of a forced win or loss, which is beyond any estimate. */
export function forcedScore(winIn: number): number {
  return Math.sign(winIn) * (WIN_SCORE - Math.min(Math.abs(winIn), 1000));
}

/** The share of a point that a score expects, from 0 to 1, in whole thousandths. */
export function chanceOf(score: number): number {
  return Math.round(1000 / (1 + Math.exp(-score / SCORE_SCALE))) / 1000;
}

export function scoreOfChance(chance: number): number {
  const within = Math.max(0.001, Math.min(0.999, chance));
  return Math.round(SCORE_SCALE * Math.log(within / (1 - within))) + 0;
}
