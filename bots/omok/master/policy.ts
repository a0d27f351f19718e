/** Lists the moves worth a look, and ranks them by how likely each is to be the best. */

import { board } from "./board.ts";
import * as evaluation from "./evaluate.ts";
import * as kernel from "./kernel.wasm";
import { DISTANCES } from "./layout.ts";
import { tableAt } from "./memory.ts";
import { Threat } from "./patterns.ts";
import * as threats from "./threats.ts";

const { MARGIN, MAX_STONES, state, lines, played, countThreats } = board;
const { side } = evaluation;
const { rank } = kernel;
const { facesOpenThree, listBlocks, listDefences } = threats;
const { DOUBLE_THREE, FOUR_THREE, FIVE } = Threat;

export const Pressure = { NONE: 0, DOUBLE_THREAT: 1, OPEN_THREE: 2 } as const;
const { NONE, DOUBLE_THREAT, OPEN_THREE } = Pressure;

/** The search's stack of candidate moves. Only moves in here can be ranked. */
const moves = tableAt(kernel.moves, Int32Array, MAX_STONES * 512);
export const ranking = { moves, pickMove: kernel.pickMove, totalRank: kernel.totalRank } as const;

// 4096 times 2 to the power of minus one sixteenth, two sixteenths, and so on.
tableAt(kernel.odds, Int32Array, 256)
  .set(Array.from({ length: 256 }, (_, gap) => Math.round(4096 * 2 ** (-gap / 16))));

/** The worst that the opponent threatens, short of a five. */
export function pressure(): number {
  if (facesOpenThree()) return OPEN_THREE;
  const opponent = ~state.stones & 1;
  const doubles = countThreats(opponent, FOUR_THREE) | countThreats(opponent, DOUBLE_THREE);
  return doubles !== 0 ? DOUBLE_THREAT : NONE;
}

const distanceClasses = tableAt(kernel.distanceClasses, Uint8Array, 2048).fill(DISTANCES - 1);
for (let dy = -5; dy <= 5; dy++) {
  for (let dx = -5; dx <= 5; dx++) {
    const far = Math.max(Math.abs(dx), Math.abs(dy)), near = Math.min(Math.abs(dx), Math.abs(dy));
    distanceClasses[1024 + dy * 32 + dx] = far * (far + 1) / 2 + near;
  }
}

/** The class of the distance from a cell to the move made `ago` moves before the latest. */
export function nearness(cell: number, ago: number): number {
  return distanceClasses[1024 + cell - played[Math.max(0, state.stones - ago)]];
}

/** Each row's stones, a bit a point. */
const stoneRows = new Int32Array(32);

/**
 * Writes, from `start`, the empty cells that are within two points of a stone or three along a
 * line, or with `far` all the other empty cells. Returns where they end.
 */
export function listCells(far: boolean, cells: Int32Array, start: number): number {
  const bottom = MARGIN + state.size, flip = far ? -1 : 0;
  for (let y = MARGIN; y < bottom + 3; y++) stoneRows[y] = lines[y * 2] ^ lines[y * 2 + 1];
  for (let y = MARGIN; y < bottom; y++) {
    const row = stoneRows[y], third = stoneRows[y - 3] | stoneRows[y + 3];
    const band = row | stoneRows[y - 1] | stoneRows[y + 1] | stoneRows[y - 2] | stoneRows[y + 2];
    const near = band | band << 1 | band >> 1 | band << 2 | band >> 2 | third |
      (row | third) << 3 | (row | third) >> 3;
    let rest = (near ^ flip) & ~(lines[y * 2] | lines[y * 2 + 1]);
    for (; rest !== 0; rest &= rest - 1) cells[start++] = y * 32 + 31 - Math.clz32(rest & -rest);
  }
  return start;
}

/** Writes the candidate moves from `start` and returns where they end. Some may be forbidden. */
export function listMoves(pressed: number, cells: Int32Array, start: number): number {
  if (countThreats(~state.stones & 1, FIVE) !== 0) return listBlocks(FIVE, cells, start);
  return pressed === OPEN_THREE ? listDefences(cells, start) : listCells(false, cells, start);
}

/**
 * Replaces each cell of `moves` from `start` to `end` with `rank << 10 | cell`. A rank is 16 times
 * the base-2 logarithm of the move's odds of being best.
 */
export function rankMoves(pressed: number, start: number, end: number): void {
  const stones = state.stones;
  rank(stones, side(), pressed, played[stones], played[Math.max(0, stones - 1)], start, end);
}
