/** Counts the nodes of the current search and says when it must stop. A node is one move made. */

import { MAX_NODES } from "./levels.ts";

/** Few enough that even code not yet compiled overshoots a deadline by under a millisecond. */
const NODES_BETWEEN_CLOCK_READS = 32;

const tally = { nodes: 0, maxNodes: 0, nextCheck: 0, deadline: 0.5, spent: false };
export const budget: { readonly nodes: number; readonly spent: boolean } = tally;

/** `deadline` is on the clock of `performance.now`. Either limit may be Infinity. */
export function startBudget(maxNodes: number, deadline: number): void {
  tally.nodes = tally.nextCheck = 0;
  tally.maxNodes = Math.min(maxNodes, MAX_NODES) | 0;
  tally.deadline = deadline;
  tally.spent = false;
}

export function countNode(): void {
  if (++tally.nodes >= tally.nextCheck) checkBudget();
}

function checkBudget(): void {
  tally.nextCheck = Math.min(tally.nodes + NODES_BETWEEN_CLOCK_READS, tally.maxNodes);
  tally.spent = tally.nodes >= tally.maxNodes ||
    (tally.deadline !== Infinity && performance.now() >= tally.deadline);
}
