/** The search for a win by consecutive fours (VCF), in which every reply is forced. */

import { isForbidden } from "./bans.ts";
import { board } from "./board.ts";
import * as budgets from "./budget.ts";
import { Threat } from "./patterns.ts";
import * as threats from "./threats.ts";

const { STEPS, state, countThreats, patternAt, play, undo } = board;
const { budget, countNode } = budgets;
const { listBlocks, listFours, quick, quickWin } = threats;
const { FOUR, FOUR_PLUS, FIVE } = Threat;

const MAX_FOURS = 16;
/** One search gives up after this many moves, so that a crowded board cannot swallow the budget. */
const MAX_NODES = 200;
const cells = new Int32Array((MAX_FOURS + 2) * 512);
const limit = { nodes: 0 };

/** Whether two cells, by their difference plus 256, lie within four points along one line. */
const inLine = new Uint8Array(512);
for (const step of STEPS) for (let i = -4; i <= 4; i++) inLine[256 + i * step] = 1;

/**
 * In how many plies the side to move wins by fours, or 0 if no such win was found. The first move
 * is left in `quick.cell`. The position must hold no four and no quick win.
 */
export function winByFours(): number {
  limit.nodes = budget.nodes + MAX_NODES;
  return attack(0, MAX_FOURS, 0);
}

/** Only fours in line with the `previous` one are tried: the others could have come before it. */
function attack(previous: number, foursLeft: number, start: number): number {
  if (foursLeft === 0 || state.stones + 3 > state.capacity) return 0;
  const me = state.stones & 1;
  const mustBlock = countThreats(me ^ 1, FIVE) !== 0;
  // A bare four leads nowhere, unless its block is a forbidden point.
  const weakest = (state.bans >> (me ^ 1) & 1) !== 0 ? FOUR : FOUR_PLUS;
  const end = mustBlock ? listBlocks(FIVE, cells, start) : listFours(weakest, cells, start);
  for (let i = start; i < end && budget.nodes < limit.nodes && !budget.spent; i++) {
    const cell = cells[i];
    if (mustBlock) {
      if ((patternAt(cell, me) & 7) < FOUR) continue;
    } else if (previous !== 0) {
      const apart = cell - previous + 256;
      if (apart < 0 || apart >= 512 || inLine[apart] === 0) continue;
    }
    if (isForbidden(cell, me)) continue;
    countNode();
    play(cell);
    const plies = defend(cell, foursLeft - 1, end);
    undo();
    if (plies !== 0) {
      quick.cell = cell;
      return plies + 1;
    }
  }
  return 0;
}

function defend(four: number, foursLeft: number, start: number): number {
  const end = listBlocks(FIVE, cells, start);
  let longest = 2;
  for (let i = start; i < end; i++) {
    if (isForbidden(cells[i], state.stones & 1)) continue;
    countNode();
    play(cells[i]);
    const plies = quickWin() || attack(four, foursLeft, end);
    undo();
    if (plies === 0) return 0;
    longest = Math.max(longest, plies + 1);
  }
  return longest;
}
