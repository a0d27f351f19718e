/** What the threats on the board decide: wins that need no search, and the moves that defend. */

import { isForbidden } from "./bans.ts";
import { board } from "./board.ts";
import * as patterns from "./patterns.ts";
import { Shape } from "./shapes.ts";

const { STEPS, state, patternTable } = board;
const { countThreats, emptyNeighbours, patternAt, readLine, shapesAt, threatCell } = board;
const { SUSPECT, Threat: { DOUBLE_THREE, FOUR, FOUR_PLUS, FOUR_THREE, OPEN_FOUR, FIVE } } =
  patterns;
const FOUR_SHAPE = Shape.FOUR;

/** The first move of the win that `quickWin` last found. */
export const quick = { cell: 0 };

export function canMakeFour(colour: number): boolean {
  return (countThreats(colour, FOUR) | countThreats(colour, FOUR_PLUS) |
    countThreats(colour, FOUR_THREE) | countThreats(colour, OPEN_FOUR)) !== 0;
}

function winWith(cell: number, plies: number): number {
  quick.cell = cell;
  return state.stones + plies <= state.capacity ? plies : 0;
}

/** In how many plies the side to move wins, if the threats alone show that it does, or else 0. */
export function quickWin(): number {
  const me = state.stones & 1, opponent = me ^ 1;
  if (countThreats(me, FIVE) !== 0) return winWith(threatCell(me, FIVE, 0), 1);
  if (countThreats(opponent, FIVE) !== 0) return 0;
  for (let i = countThreats(me, OPEN_FOUR) - 1; i >= 0; i--) {
    const cell = threatCell(me, OPEN_FOUR, i);
    if (!isForbidden(cell, me)) return winWith(cell, 3);
  }
  // With bans, the open four that these double threats lead to may turn out to be forbidden.
  if ((state.bans >> me & 1) !== 0) return 0;
  const threat = countThreats(me, FOUR_THREE) !== 0 ? FOUR_THREE : DOUBLE_THREE;
  if (countThreats(me, threat) === 0) return 0;
  if (!canMakeFour(opponent)) return winWith(threatCell(me, threat, 0), 5);
  return 0;
}

/** Whether the opponent can make an open four next, in time to win with it. */
export function facesOpenThree(): boolean {
  const opponent = ~state.stones & 1;
  for (let i = countThreats(opponent, OPEN_FOUR) - 1; i >= 0; i--) {
    if ((patternAt(threatCell(opponent, OPEN_FOUR, i), opponent) & SUSPECT) === 0) {
      return state.stones + 4 <= state.capacity;
    }
  }
  return false;
}

const spoilers = new Int32Array(48);

/** Lists in `spoilers` the cells where a stone would leave `target` less than `threat`. */
function listSpoilers(target: number, attacker: number, threat: number): number {
  const word = shapesAt(target, attacker);
  let count = 0;
  spoilers[count++] = target;
  for (let direction = 0; direction < 4; direction++) {
    const shift = direction * 4;
    if ((word >> shift & 15) < FOUR_SHAPE) continue;
    for (let rest = emptyNeighbours(target, direction); rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const line = readLine(target, direction, bit & -attacker, bit & attacker - 1);
      const left = word & ~(15 << shift) | (line >> attacker * 16 & 15) << shift;
      if ((patternTable[attacker << 16 | left] & 7) >= threat) continue;
      spoilers[count++] = target + Math.imul(26 - Math.clz32(bit), STEPS[direction]);
    }
  }
  return count;
}

/**
 * Writes, from `start`, every cell that spoils all the opponent's threats of one kind (FIVE or
 * OPEN_FOUR) at once, and returns where they end. Some may be forbidden.
 */
export function listBlocks(threat: number, cells: Int32Array, start: number): number {
  const attacker = ~state.stones & 1;
  const targets = countThreats(attacker, threat);
  if (threat === FIVE && !state.caro) {
    cells[start] = threatCell(attacker, FIVE, 0);
    return targets === 1 ? start + 1 : start;
  }
  let end = -1;
  for (let i = 0; i < targets && end !== start; i++) {
    const target = threatCell(attacker, threat, i);
    if ((patternAt(target, attacker) & SUSPECT) !== 0) continue;
    const count = listSpoilers(target, attacker, threat);
    let kept = start;
    for (let j = 0; j < count; j++) {
      if (end < 0) cells[kept++] = spoilers[j];
      for (let k = kept; k < end; k++) {
        if (cells[k] !== spoilers[j]) continue;
        cells[k] = cells[kept];
        cells[kept++] = spoilers[j];
        break;
      }
    }
    end = kept;
  }
  return end;
}

/** Writes, from `start`, the mover's fours of at least `weakest`, best first; returns their end. */
export function listFours(weakest: number, cells: Int32Array, start: number): number {
  const me = state.stones & 1;
  for (let threat: number = OPEN_FOUR; threat >= weakest; threat--) {
    for (let i = countThreats(me, threat) - 1; i >= 0; i--) {
      cells[start++] = threatCell(me, threat, i);
    }
  }
  return start;
}

/** As `listBlocks`, for every answer to an open three: its blocks, and fours that gain a move. */
export function listDefences(cells: Int32Array, start: number): number {
  const me = state.stones & 1;
  const end = listBlocks(OPEN_FOUR, cells, start);
  let kept = start;
  for (let i = start; i < end; i++) {
    if ((patternAt(cells[i], me) & 7) < FOUR) cells[kept++] = cells[i];
  }
  return listFours(FOUR, cells, kept);
}
