/** Lists the moves worth a look, and ranks them by how likely each is to be the best. */

import { board } from "./board.ts";
import * as model from "./model.ts";
import { COMBINATIONS, Threat } from "./patterns.ts";
import * as threats from "./threats.ts";

const { MARGIN, state, lines, patterns, played, countThreats } = board;
const { DISTANCES, PRESSURES, WEIGHT_COUNTS } = model;
const { facesOpenThree, listBlocks, listDefences } = threats;
const { DOUBLE_THREE, FOUR_THREE, FIVE } = Threat;

export const Pressure = { NONE: 0, DOUBLE_THREAT: 1, OPEN_THREE: 2 } as const;
const { NONE, DOUBLE_THREAT, OPEN_THREE } = Pressure;

const ranks = new Int16Array(COMBINATIONS.length * PRESSURES * 2);
const nearnessRanks = new Int16Array(WEIGHT_COUNTS.nearness);

export function loadPolicy(weights: model.Weights): void {
  model.sumParts(weights.ranks, PRESSURES * 2, ranks);
  nearnessRanks.set(weights.nearness);
}

/** The worst that the opponent threatens, short of a five. */
export function pressure(): number {
  if (facesOpenThree()) return OPEN_THREE;
  const opponent = ~state.stones & 1;
  const doubles = countThreats(opponent, FOUR_THREE) | countThreats(opponent, DOUBLE_THREE);
  return doubles !== 0 ? DOUBLE_THREAT : NONE;
}

const distanceClasses = new Uint8Array(2048).fill(DISTANCES - 1);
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

/** Replaces each cell from `start` to `end` with `rank << 10 | cell`. */
export function rankMoves(pressed: number, cells: Int32Array, start: number, end: number): void {
  const ownShift = (state.stones & 1) * 16 + 4, otherShift = ownShift ^ 16;
  const column = pressed * 2, near = column * DISTANCES;
  const last = 1024 - played[state.stones], earlier = 1024 - played[Math.max(0, state.stones - 1)];
  for (let i = start; i < end; i++) {
    const cell = cells[i], both = patterns[cell];
    const rank = ranks[(both >> ownShift & 0xfff) * (PRESSURES * 2) + column] +
      ranks[(both >> otherShift & 0xfff) * (PRESSURES * 2) + column + 1] +
      nearnessRanks[near + distanceClasses[last + cell]] +
      nearnessRanks[near + DISTANCES + distanceClasses[earlier + cell]];
    cells[i] = rank << 10 | cell;
  }
}

/** 4096 times 2 to the power of minus one sixteenth, two sixteenths, and so on. */
const ODDS = new Int32Array(256).map((_, gap) => Math.round(4096 * 2 ** (-gap / 16)));

/** The rank that all these moves have together. A move's own, less this, gives its probability. */
export function totalRank(moves: Int32Array, start: number, end: number): number {
  let top = moves[start];
  for (let i = start + 1; i < end; i++) top = Math.max(top, moves[i]);
  top >>= 10;
  let odds = 0;
  for (let i = start; i < end; i++) odds += ODDS[Math.min(255, top - (moves[i] >> 10))];
  const bits = 31 - Math.clz32(odds);
  return top + (bits - 12) * 16 + (odds >> bits - 4 & 15);
}
