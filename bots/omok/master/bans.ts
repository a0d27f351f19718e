/** Forbidden moves under renju and korean, exactly, from the board's shape tables. */

import { board } from "./board.ts";
import { SUSPECT, Threat } from "./patterns.ts";
import { Shape } from "./shapes.ts";

const { STEPS, patternTable, holds, isEmpty, patternAt, readLine, readShapes, toggleStone } = board;

/** Whether `colour` may not play on this empty cell. */
export function isForbidden(cell: number, colour: number): boolean {
  return (patternAt(cell, colour) & SUSPECT) !== 0 && judge(cell, colour) === FORBIDDEN;
}

const ALLOWED = 0, FORBIDDEN = 1, WINS = 2;

/** Reads the lines afresh, since the stones that this recursion tries out update no patterns. */
function judge(cell: number, colour: number): number {
  const word = readShapes(cell) >> colour * 16 & 0xffff;
  const pattern = patternTable[colour << 16 | word];
  if ((pattern & 7) === Threat.FIVE) return WINS;
  if ((pattern & SUSPECT) === 0) return ALLOWED;
  if ((pattern & 7) === Threat.NONE) return FORBIDDEN;
  let threes = 0;
  toggleStone(cell, colour);
  for (let direction = 0; direction < 4 && threes < 2; direction++) {
    const shape = word >> direction * 4 & 15;
    if (shape !== Shape.OPEN_THREE && shape !== Shape.WIDE_OPEN_THREE) continue;
    if (completes(cell, colour, direction, 1) || completes(cell, colour, direction, -1)) threes++;
  }
  toggleStone(cell, colour);
  return threes < 2 ? ALLOWED : FORBIDDEN;
}

/** Whether the first gap to one side of `cell` is a legal way to make a straight four. */
function completes(cell: number, colour: number, direction: number, side: number): boolean {
  const step = STEPS[direction] * side;
  const gap = cell + (runFrom(cell, step, colour) + 1) * step;
  return isEmpty(gap) && runFrom(gap, step, colour) + runFrom(gap, -step, colour) === 3 &&
    (readLine(gap, direction, 0, 0) >> colour * 16 & 15) === Shape.OPEN_FOUR &&
    judge(gap, colour) === ALLOWED;
}

function runFrom(cell: number, step: number, colour: number): number {
  let run = 0;
  while (holds(cell + (run + 1) * step, colour)) run++;
  return run;
}
