/** Chooses a move: answers forced positions at once, and otherwise deepens until a limit. */

import type { OmokSettings } from "../../../lib/games/omok/rules.ts";
import { isForbidden } from "./bans.ts";
import { board, cellOf, moveOf, setUp } from "./board.ts";
import { budget, startBudget } from "./budget.ts";
import { evaluate, loadNetwork } from "./evaluate.ts";
import { winByFours } from "./fours.ts";
import { MAX_DEPTH } from "./levels.ts";
import type { Weights } from "./model.ts";
import { Threat } from "./patterns.ts";
import { listCells, listMoves, pressure, ranking, rankMoves } from "./policy.ts";
import { root, Scale, searchRoot, startSearch } from "./search.ts";
import type { TranspositionTable } from "./table.ts";
import { quick, quickWin } from "./threats.ts";

const { state, countThreats, isEmpty, play, undo } = board;
const { WIN, PROVEN, PLY } = Scale;

const WINDOW = 40;
/** Reductions make some lines this much shallower than the depth asked for. */
const SPARE_DEPTH = 20;
/** Depths that end sooner than this are not worth reporting one by one. */
const QUIET_NODES = 50_000;

/** The search stops at the first limit it meets. Times are on the clock of `performance.now`. */
export interface SearchLimits {
  readonly nodes?: number;
  readonly depth?: number;
  readonly deadline?: number;
  /** No new depth is begun after this. */
  readonly lastStart?: number;
}

export interface SearchResult {
  readonly move: number;
  /** For the side to move: the log-odds of a win times SCORE_SCALE, or beyond ±29000 if proven. */
  readonly score: number;
  /** Plies to a proven win, or minus the plies to a proven loss; otherwise 0. */
  readonly winIn: number;
  /** The deepest search finished, or 0 if none was needed. */
  readonly depth: number;
  readonly nodes: number;
  /** The expected continuation, from `move` on. */
  readonly line: readonly number[];
}

let loaded: Weights | undefined;

export function loadWeights(weights: Weights): void {
  if (weights === loaded) return;
  loaded = weights;
  loadNetwork(weights);
}

/** The stack of moves is free between searches. */
const scratch = ranking.moves;

/** The legal moves among the first `end` of `scratch`, best-ranked first. */
function legalByRank(end: number): number[] {
  rankMoves(pressure(), 0, end);
  return [...scratch.subarray(0, end).sort().reverse()].map((move) => move & 1023)
    .filter((cell) => !isForbidden(cell, state.stones & 1));
}

export function facesFour(): boolean {
  return countThreats(~state.stones & 1, Threat.FIVE) !== 0;
}

/** The cells that do not lose at once, best-ranked first. */
export function candidates(): number[] {
  return legalByRank(listMoves(pressure(), scratch, 0));
}

/** A move for a lost position: a forbidden one only if there is no other. */
function lastResort(): number {
  const end = listCells(true, scratch, listCells(false, scratch, 0));
  return legalByRank(end)[0] ?? scratch[0] & 1023;
}

function expectedLine(cell: number, table: TranspositionTable): number[] {
  const line: number[] = [];
  while (cell !== 0 && isEmpty(cell) && state.stones < state.capacity) {
    const wins = (board.patternAt(cell, state.stones & 1) & 7) === Threat.FIVE;
    if (isForbidden(cell, state.stones & 1)) break;
    line.push(moveOf(cell));
    play(cell);
    if (wins) break;
    const entry = table.find();
    if (quickWin() !== 0) cell = quick.cell;
    else if (facesFour()) cell = candidates()[0] ?? 0;
    else cell = entry < 0 ? 0 : table.cell(entry);
  }
  line.forEach(() => undo());
  return line;
}

/** Searches one depth in a narrow window round the last score, widening it as needed. */
function searchDepth(depth: number, guess: number): number {
  let window = depth < 4 || Math.abs(guess) >= PROVEN ? 2 * WIN : WINDOW;
  let alpha = Math.max(-WIN, guess - window), beta = Math.min(WIN, guess + window);
  for (;;) {
    const score = searchRoot(alpha, beta, depth * PLY);
    if (budget.spent || (score > alpha && score < beta) || score >= PROVEN) return score;
    window *= 2;
    if (score <= alpha) alpha = Math.max(-WIN, score - window);
    else beta = Math.min(WIN, score + window);
  }
}

/** The best move after `history`. The game must not be over, and weights must be loaded. */
export function think(
  rules: OmokSettings,
  history: readonly number[],
  table: TranspositionTable,
  limits: SearchLimits,
  report?: (result: SearchResult) => void,
): SearchResult {
  setUp(rules, history);
  startBudget(limits.nodes ?? Infinity, limits.deadline ?? Infinity);
  startSearch(table);
  const stones = history.length;
  const conclude = (cell: number, score: number, depth: number): SearchResult => {
    const result = {
      move: moveOf(cell),
      score,
      winIn: Math.abs(score) < PROVEN ? 0 : Math.sign(score) * (WIN - Math.abs(score) - stones),
      depth,
      nodes: budget.nodes,
      line: expectedLine(cell, table),
    };
    report?.(result);
    return result;
  };

  if (stones === 0) return conclude(cellOf((rules.size >> 1) * (rules.size + 1)), 0, 0);
  const plies = quickWin() || (facesFour() ? 0 : winByFours());
  if (plies !== 0) return conclude(quick.cell, WIN - stones - plies, 0);
  const cells = candidates();
  if (facesFour() && cells.length <= 1) {
    const lost = cells.length === 0 && stones + 2 <= state.capacity;
    return conclude(cells[0] ?? lastResort(), lost ? stones + 2 - WIN : 0, 0);
  }

  const entry = table.find(), remembered = entry < 0 ? 0 : table.cell(entry);
  root.cell = cells.includes(remembered) ? remembered : cells[0] ?? lastResort();
  let score = root.score = evaluate(pressure()), depth = 0;
  while (depth < (limits.depth ?? MAX_DEPTH)) {
    const safest = root.cell;
    const found = searchDepth(depth + 1, score);
    if (budget.spent) {
      if (root.cell !== safest || root.score >= PROVEN) score = root.score;
      break;
    }
    score = found;
    depth++;
    // When every move loses, keep the one that took longest to refute: it is the hardest to beat.
    if (score <= -PROVEN && depth > 1) root.cell = safest;
    if (Math.abs(score) >= PROVEN || stones + depth > state.capacity + SPARE_DEPTH) break;
    if (limits.lastStart !== undefined) {
      if (cells.length === 1 || performance.now() >= limits.lastStart) break;
    }
    // Reading the line reorders the threat lists. It is done even with no log, so logging changes no move.
    if (budget.nodes >= QUIET_NODES) conclude(root.cell, score, depth);
  }
  return conclude(root.cell, score, depth);
}
