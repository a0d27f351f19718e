/**
 * A selective alpha-beta search. The less likely the policy thinks a move, the less deep it is
 * searched. Moves are pruned only after one has been found that does not lose, so a win is
 * claimed only when every nearby defence has been tried.
 */

import * as bans from "./bans.ts";
import { board } from "./board.ts";
import * as budgets from "./budget.ts";
import * as evaluation from "./evaluate.ts";
import * as fours from "./fours.ts";
import * as heuristics from "./heuristics.ts";
import { Threat } from "./patterns.ts";
import * as policy from "./policy.ts";
import * as selectivity from "./selectivity.ts";
import { Bound, TranspositionTable } from "./table.ts";
import * as threats from "./threats.ts";

const { MAX_STONES, state, countThreats, isEmpty, patternAt, play, undo } = board;
const { isForbidden } = bans;
const { budget, countNode } = budgets;
const { evaluate } = evaluation;
const { winByFours } = fours;
const { listMoves, pressure, rankMoves, ranking: { moves, pickMove, totalRank } } = policy;
const { canMakeFour, listBlocks, quick, quickWin } = threats;
const { adjustRanks, correction, clearKiller, clearHeuristics } = heuristics;
const { carryEvaluation, noteError, noteEvaluation, noteRefutation } = heuristics;
const { deficitOf, futilityMargin, maxSurprise, moveCost, razorMargin } = selectivity;
const { reduction, singularMargin, adjustDepth } = selectivity;
const { NONE, UPPER, LOWER, EXACT } = Bound;
const { FOUR, FIVE } = Threat;
const { OPEN_THREE } = policy.Pressure;

/** A win scores this, less the number of stones on the board when it comes. */
const WIN = 30000;
const PROVEN = WIN - MAX_STONES;
/** Depth is counted in sixteenths of a ply. */
const PLY = 16;
export const Scale = { WIN, PROVEN, PLY } as const;

/** As an extension, this leaves the first move out, to see how the others do without it. */
const SKIP = -1;
/** The table's depth for a position that has been evaluated, but not yet searched even for fours. */
const UNSEARCHED = -1;

/** The search's root, and the best move found there so far. */
export const root = { stones: 0, cell: 0, score: 0, table: new TranspositionTable(0) };
const top = root;

export function startSearch(table: TranspositionTable): void {
  top.stones = table.age = state.stones;
  top.cell = top.score = 0;
  top.table = table;
  clearHeuristics();
}

/** Searches the root. The result is worthless if the budget ran out, but `root` stays good. */
export function searchRoot(alpha: number, beta: number, depth: number): number {
  return tryMoves(alpha, beta, depth, false, 0, top.cell, 0, evaluate(pressure()), alpha);
}

function searchChild(
  cell: number,
  alpha: number,
  beta: number,
  depth: number,
  expectCut: boolean,
  start: number,
): number {
  countNode();
  play(cell);
  // A plain minus sign could give -0, which would turn the compiled code to floating point.
  const score = 0 - search(0 - beta, 0 - alpha, depth, expectCut, start) | 0;
  undo();
  return score;
}

/** Blocking a four costs no depth. */
function answerFour(
  alpha: number,
  beta: number,
  depth: number,
  expectCut: boolean,
  start: number,
): number {
  if (state.stones + 2 > state.capacity) return 0;
  carryEvaluation();
  const end = listBlocks(FIVE, moves, start);
  if (end - start > 1) depth -= PLY;
  let best = state.stones + 2 - WIN;
  for (let i = start; i < end && best < beta; i++) {
    if (isForbidden(moves[i], state.stones & 1)) continue;
    const floor = Math.max(alpha, best);
    best = Math.max(best, searchChild(moves[i], floor, beta, depth, !expectCut, end));
  }
  return best;
}

/** `start` is where this node's moves may go in `moves`. */
function search(
  alpha: number,
  beta: number,
  depth: number,
  expectCut: boolean,
  start: number,
): number {
  const stones = state.stones, me = stones & 1;
  if (stones >= state.capacity || budget.spent) return 0;
  const quickPlies = quickWin();
  if (quickPlies !== 0) return WIN - stones - quickPlies;
  if (countThreats(me ^ 1, FIVE) !== 0) return answerFour(alpha, beta, depth, expectCut, start);
  if (WIN - stones - 3 <= alpha) return alpha;

  const table = top.table, isPrincipal = beta - alpha > 1, pressed = pressure();
  let entry = table.find();
  if (entry < 0) entry = table.store(0, evaluate(pressed), 0, NONE, UNSEARCHED);
  const stored = table.score(entry), bound = table.bound(entry);
  if ((bound & (stored >= beta ? LOWER : UPPER)) !== 0) {
    if (stored >= beta ? stored >= PROVEN : stored <= alpha && stored <= -PROVEN) return stored;
    if (!isPrincipal && table.depth(entry) >= depth) return stored;
  }

  const staticScore = table.evaluation(entry), improving = noteEvaluation(staticScore);
  let guess = staticScore + correction();
  if ((bound & (stored > guess ? LOWER : UPPER)) !== 0) guess = stored;
  const mayPrune = !isPrincipal && beta > -PROVEN && beta < PROVEN;
  if (depth <= 0 && guess >= beta) return guess;
  if (mayPrune && guess - futilityMargin(depth, pressed !== 0, improving) >= beta) return guess;

  if (table.depth(entry) === UNSEARCHED && canMakeFour(me)) {
    const plies = winByFours();
    if (plies !== 0) {
      table.store(WIN - stones - plies, staticScore, quick.cell, LOWER, 0);
      return WIN - stones - plies;
    }
    if (!budget.spent) table.store(0, staticScore, 0, NONE, 0);
  }
  if (depth <= 0 || (mayPrune && guess + razorMargin(depth) <= alpha)) return guess;

  const first = table.cell(entry);
  depth = adjustDepth(depth, first === 0, mayPrune ? guess - beta : 0);
  let extension = 0;
  const margin = singularMargin(depth);
  if (
    margin !== 0 && first !== 0 && (bound & LOWER) !== 0 && Math.abs(stored) < PROVEN &&
    table.depth(entry) >= depth - 3 * PLY
  ) {
    const bar = stored - margin;
    const rest = tryMoves(
      bar - 1,
      bar,
      depth >> 1,
      expectCut,
      start,
      first,
      SKIP,
      staticScore,
      guess,
    );
    if (rest < bar) extension = PLY;
    else if (bar >= beta) return bar;
  }
  return tryMoves(alpha, beta, depth, expectCut, start, first, extension, staticScore, guess);
}

/** Searches a later move: first cheaply, to show that it is no better, and again if it is. */
function probeChild(
  cell: number,
  alpha: number,
  beta: number,
  depth: number,
  less: number,
  expectCut: boolean,
  start: number,
): number {
  let score = alpha + 1;
  if (less > 0 && depth > 0) score = searchChild(cell, alpha, alpha + 1, depth - less, true, start);
  if (score > alpha) score = searchChild(cell, alpha, alpha + 1, depth, !expectCut, start);
  if (score > alpha && score < beta) score = searchChild(cell, alpha, beta, depth, false, start);
  return score;
}

/**
 * Tries `first`, with its `extension`, before spending time on listing the other moves.
 * `staticScore` is the plain evaluation, and `guess` the best estimate of the score.
 */
function tryMoves(
  alpha: number,
  beta: number,
  depth: number,
  expectCut: boolean,
  start: number,
  first: number,
  extension: number,
  staticScore: number,
  guess: number,
): number {
  const stones = state.stones, me = stones & 1, isRoot = stones === top.stones;
  const isPrincipal = beta - alpha > 1, pressed = pressure(), defending = pressed === OPEN_THREE;
  const deficit = deficitOf(guess, alpha);
  const tolerated = maxSurprise(depth, isRoot, isPrincipal, deficit, noteEvaluation(staticScore));
  let best = stones + 4 - WIN, bestCell = 0, tried = 0;
  let next = start, end = start, total = 0, listed = false;
  let cell = extension !== SKIP && first !== 0 && isEmpty(first) ? first : 0;
  clearKiller();
  for (;; cell = 0) {
    let surprise = 0;
    if (cell === 0) {
      if (!listed) {
        listed = true;
        end = listMoves(pressed, moves, start);
        rankMoves(pressed, start, end);
        adjustRanks(defending, moves, start, end);
        total = totalRank(start, end);
      }
      if (next === end) break;
      const move = pickMove(next++, end);
      cell = move & 1023;
      if (cell === first) continue;
      surprise = total - (move >> 10);
      if (surprise > tolerated && best > -PROVEN) break;
    }
    if (isForbidden(cell, me)) continue;

    const left = depth - moveCost((patternAt(cell, me) & 7) >= FOUR, defending);
    let score: number;
    if (tried++ === 0) {
      const extended = cell === first ? left + extension : left;
      score = searchChild(cell, alpha, beta, extended, !isPrincipal && !expectCut, end);
    } else {
      const less = reduction(surprise, depth, isPrincipal, expectCut, deficit);
      score = probeChild(cell, alpha, beta, left, less, expectCut, end);
    }
    if (budget.spent) return 0;
    if (score > best) best = score;
    if (score <= alpha) continue;
    alpha = score;
    bestCell = cell;
    if (isRoot) top.cell = cell, top.score = score;
    if (score >= beta) noteRefutation(defending, cell, depth, moves, start, next - 1);
    if (score >= beta || score >= PROVEN) break;
  }
  if (extension === SKIP) return best;
  // A player left with nothing but forbidden points is not made to play one: the game is drawn.
  if (tried === 0 && !defending) best = 0;
  const bound = best >= beta ? LOWER : bestCell !== 0 ? EXACT : UPPER;
  if (!isRoot && (bound & (best > staticScore + correction() ? LOWER : UPPER)) !== 0) {
    noteError(best - staticScore, depth);
  }
  top.table.store(best, staticScore, bestCell, bound, depth);
  return best;
}
