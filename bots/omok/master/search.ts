/**
 * A selective alpha-beta search. The less likely the policy thinks a move, the less deep it is
 * searched. Moves are skipped only once some move is known not to lose, so a win is never claimed
 * on the strength of a defence left untried.
 */

import * as bans from "./bans.ts";
import { board } from "./board.ts";
import * as budgets from "./budget.ts";
import * as evaluation from "./evaluate.ts";
import * as fours from "./fours.ts";
import { Threat } from "./patterns.ts";
import * as policy from "./policy.ts";
import { Bound, Table } from "./table.ts";
import * as threats from "./threats.ts";

const { MOST_STONES, state, countThreats, isEmpty, patternAt, play, undo } = board;
const { isForbidden } = bans;
const { budget, checkBudget } = budgets;
const { evaluate } = evaluation;
const { winByFours } = fours;
const { listCells, listMoves, pressure, rankMoves, totalRank } = policy;
const { canMakeFour, listBlocks, quick, quickWin } = threats;
const { UPPER, LOWER, EXACT } = Bound;
const { FOUR, FIVE } = Threat;
const { OPEN_THREE } = policy.Pressure;

/** A win scores this, less the number of stones on the board when it comes. */
const WIN = 30000;
const PROVEN = WIN - MOST_STONES;
/** Depth is counted in sixteenths of a ply. */
const PLY = 16;
export const Scale = { WIN, PROVEN, PLY } as const;

const FUTILITY_BASE = 40;
const FUTILITY_SLOPE = 70;
const RAZOR_BASE = 150;
const RAZOR_SLOPE = 120;
const DEFENCE_COST = 8;
const REDUCTION_FREE = 24;
const REDUCTION_SLOPE = 8;
const REDUCTION_DEPTH = 4;
const CUT_REDUCTION = 8;
const PV_RELIEF = 12;
const PRUNE_BASE = 64;
const PRUNE_SLOPE = 12;
const KILLER_BONUS = 24;
const NO_MOVE_REDUCTION = 8;
const SINGULAR_DEPTH = 96;
const SINGULAR_MARGIN = 12;
const FAR_MOVES = 0;

const moves = new Int32Array(MOST_STONES * 512);
/** For each number of stones, the move that last refuted something there. */
const killers = new Int32Array(MOST_STONES + 2);

/** The search's root, and the best move found there so far. */
export const root = { stones: 0, cell: 0, score: 0, table: new Table(0) };
const top = root;

export function startSearch(table: Table): void {
  top.stones = table.age = state.stones;
  top.cell = top.score = 0;
  top.table = table;
  killers.fill(0);
}

/** Searches the root. The result is worthless if the budget ran out, but `root` stays good. */
export function searchRoot(alpha: number, beta: number, depth: number): number {
  return searchMoves(alpha, beta, depth, false, 0, top.cell, 0, evaluate(pressure()));
}

function searchChild(
  cell: number,
  alpha: number,
  beta: number,
  depth: number,
  expectCut: boolean,
  start: number,
): number {
  if (++budget.nodes >= budget.nextCheck) checkBudget();
  play(cell);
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

  const table = top.table, entry = table.find(), isPrincipal = beta - alpha > 1;
  const pressed = pressure();
  let first = 0, standing: number, guess: number;
  if (entry >= 0) {
    const score = table.score(entry), bound = table.bound(entry);
    const decides = (bound & (score >= beta ? LOWER : UPPER)) !== 0;
    if (decides && (score >= PROVEN ? score >= beta : score <= -PROVEN && score <= alpha)) {
      return score;
    }
    if (decides && !isPrincipal && table.depth(entry) >= depth) return score;
    first = table.cell(entry);
    standing = table.evaluation(entry);
    guess = (bound & (score > standing ? LOWER : UPPER)) !== 0 ? score : standing;
  } else guess = standing = evaluate(pressed);

  const mayPrune = !isPrincipal && beta > -PROVEN && beta < PROVEN;
  if (depth <= 0 && guess >= beta) return guess;
  if (mayPrune && guess - FUTILITY_BASE - (FUTILITY_SLOPE * depth >> 4) >= beta) return guess;
  // A position gets into the table only after this search, so it is not made twice.
  if (entry < 0 && canMakeFour(me)) {
    const plies = winByFours();
    if (plies !== 0) {
      table.store(WIN - stones - plies, standing, quick.cell, LOWER, 0);
      return WIN - stones - plies;
    }
    table.store(0, standing, 0, Bound.NONE, 0);
  }
  if (depth <= 0) return guess;
  if (mayPrune && guess + RAZOR_BASE + (RAZOR_SLOPE * depth >> 4) <= alpha) return guess;
  if (first === 0 && depth > 3 * PLY) depth -= NO_MOVE_REDUCTION;

  let extension = 0;
  if (
    depth >= SINGULAR_DEPTH && first !== 0 && (table.bound(entry) & LOWER) !== 0 &&
    table.depth(entry) >= depth - 3 * PLY && Math.abs(table.score(entry)) < PROVEN
  ) {
    // Look deeper at a move that is far better than all the others.
    const bar = table.score(entry) - (SINGULAR_MARGIN * depth >> 4);
    const rest = searchMoves(bar - 1, bar, depth >> 1, expectCut, start, first, SKIP, standing);
    if (rest < bar) extension = PLY;
    else if (bar >= beta) return bar;
  }
  return searchMoves(alpha, beta, depth, expectCut, start, first, extension, standing);
}

/** Moves the best-ranked of the moves from `next` to `end` to the front, and returns it. */
function pickMove(next: number, end: number): number {
  let at = next, best = moves[next];
  for (let i = next + 1; i < end; i++) if (moves[i] > best) best = moves[at = i];
  moves[at] = moves[next];
  return best;
}

/** As an extension, this leaves the first move out altogether. */
const SKIP = -1;

/** Tries `first`, if it is not 0, before it spends time on listing the other moves. */
function searchMoves(
  alpha: number,
  beta: number,
  depth: number,
  expectCut: boolean,
  start: number,
  first: number,
  extension: number,
  standing: number,
): number {
  const stones = state.stones, me = stones & 1, isRoot = stones === top.stones;
  const isPrincipal = beta - alpha > 1, pressed = pressure();
  const fullDepth = depth - (pressed === OPEN_THREE ? DEFENCE_COST : PLY);
  const mostSurprise = isRoot ? 1000 : PRUNE_BASE + (PRUNE_SLOPE * depth >> 4);
  let best = stones + (pressed === OPEN_THREE ? 4 : 1) - WIN, bestCell = 0, tried = 0;
  let next = start, end = start, total = 0;
  let listed = 0, cell = extension !== SKIP && first !== 0 && isEmpty(first) ? first : 0;
  killers[stones + 2] = 0;
  for (;; cell = 0) {
    let surprise = 0;
    if (cell === 0) {
      if (next === end) {
        if (listed === 0) end = listMoves(pressed, moves, next);
        else if (
          listed === 1 && best <= -PROVEN && pressed !== OPEN_THREE && (FAR_MOVES || tried === 0)
        ) {
          end = listCells(true, moves, next);
        } else break;
        listed++;
        if (next === end) continue;
        rankMoves(pressed, moves, next, end);
        const killer = killers[stones];
        if (killer !== 0) {
          for (let i = next; i < end; i++) {
            if ((moves[i] & 1023) === killer) moves[i] += KILLER_BONUS << 10;
          }
        }
        if (listed === 1) total = totalRank(moves, next, end);
      }
      const move = pickMove(next++, end);
      cell = move & 1023;
      if (cell === first) continue;
      surprise = total - (move >> 10);
      if (surprise > mostSurprise && best > -PROVEN) break;
    }
    if (isForbidden(cell, me)) continue;

    let childDepth = (patternAt(cell, me) & 7) >= FOUR ? depth - PLY : fullDepth;
    let score: number;
    if (tried++ === 0) {
      if (cell === first) childDepth += extension;
      score = searchChild(cell, alpha, beta, childDepth, !isPrincipal && !expectCut, end);
    } else {
      const slope = REDUCTION_SLOPE + (REDUCTION_DEPTH * depth >> 7);
      const reduction = (Math.max(0, surprise - REDUCTION_FREE) * slope >> 4) +
        (isPrincipal ? -PV_RELIEF : expectCut ? CUT_REDUCTION : 0);
      const reduced = reduction > 0 && childDepth > 0;
      score = alpha + 1;
      if (reduced) score = searchChild(cell, alpha, alpha + 1, childDepth - reduction, true, end);
      if (score > alpha) score = searchChild(cell, alpha, alpha + 1, childDepth, !expectCut, end);
      if (score > alpha && score < beta) {
        score = searchChild(cell, alpha, beta, childDepth, false, end);
      }
    }
    if (budget.spent) return 0;
    if (score > best) best = score;
    if (score <= alpha) continue;
    alpha = score;
    bestCell = cell;
    if (isRoot) top.cell = cell, top.score = score;
    if (score >= beta) {
      killers[stones] = cell;
      break;
    }
    if (score >= PROVEN) break;
  }
  // A player with nothing but forbidden points is not made to play one: the game is drawn.
  if (tried === 0 && listed === 2 && extension !== SKIP) best = 0;
  if (extension !== SKIP) {
    const bound = best >= beta ? LOWER : bestCell !== 0 ? EXACT : UPPER;
    top.table.store(best, standing, bestCell, bound, depth);
  }
  return best;
}
