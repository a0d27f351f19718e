// @ts-nocheck: this is AssemblyScript.
/** The stack of candidate moves. Once ranked, a move is `rank << 10 | cell`. */

import { MAX_STONES } from "../layout.ts";
import { Table } from "./table.ts";

export const moves = changetype<Table<i32>>(memory.data(MAX_STONES * 512 * 4, 64));
/** The odds of a move against the best one, by the gap between their ranks. */
export const odds = changetype<Table<i32>>(memory.data(256 * 4, 64));

/** There must be a move from `start` to `end`. */
function bestMove(start: i32, end: i32): i32 {
  let four = i32x4.splat(moves[start]), i = start;
  for (; i + 4 <= end; i += 4) four = i32x4.max_s(four, moves.vector(i));
  four = i32x4.max_s(four, v128.shuffle<i32>(four, four, 2, 3, 0, 1));
  let best = max(i32x4.extract_lane(four, 0), i32x4.extract_lane(four, 1));
  for (; i < end; i++) best = max(best, moves[i]);
  return best;
}

/** Brings the best-ranked of the moves from `next` to `end` to the front, and returns it. */
export function pickMove(next: i32, end: i32): i32 {
  const best = bestMove(next, end);
  let at = next;
  while (!v128.any_true(i32x4.eq(moves.vector(at), i32x4.splat(best)))) at += 4;
  at += ctz(i32x4.bitmask(i32x4.eq(moves.vector(at), i32x4.splat(best))));
  moves[at] = moves[next];
  moves[next] = best;
  return best;
}

/** The rank that all these moves have together. A move's own, less this, gives its probability. */
export function totalRank(start: i32, end: i32): i32 {
  if (start === end) return 0;
  const top = bestMove(start, end) >> 10;
  let total = 0;
  for (let i = start; i < end; i++) total += odds[min(255, top - (moves[i] >> 10))];
  const bits = 31 - clz(total);
  return top + (bits - 12) * 16 + (total >> bits - 4 & 15);
}
