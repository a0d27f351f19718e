/** Counts the nodes of the current search and says when it must stop. A node is one move made. */

import { MAX_NODES } from "./levels.ts";

/** Few enough that even code not yet compiled overshoots a deadline by under a millisecond. */
const NODES_BETWEEN_CLOCK_READS = 32;

export const budget = { nodes: 0, maxNodes: 0, nextCheck: 0, deadline: 0.5, spent: false };

/** `deadline` is on the clock of `performance.now`. Either limit may be Infinity. */
export function startBudget(maxNodes: number, deadline: number): void {
  budget.nodes = budget.nextCheck = 0;
  budget.maxNodes = Math.min(maxNodes, MAX_NODES) | 0;
  budget.deadline = deadline;
  budget.spent = false;
}

/** Call when `nodes` reaches `nextCheck`. */
export function checkBudget(): void {
  budget.nextCheck = Math.min(budget.nodes + NODES_BETWEEN_CLOCK_READS, budget.maxNodes);
  budget.spent = budget.nodes >= budget.maxNodes ||
    (budget.deadline !== Infinity && performance.now() >= budget.deadline);
}
