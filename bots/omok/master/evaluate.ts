/** Loads the network in the kernel, and asks it for a position's score. */

import { board } from "./board.ts";
import * as kernel from "./kernel.wasm";
import { ONE } from "./layout.ts";
import { tableAt } from "./memory.ts";
import { pairRows, STORED_ONE, sumParts, type Weights } from "./model.ts";

const { state } = board;
const { score } = kernel;

function fill(address: unknown, stored: Weights): void {
  const table = tableAt(address, Int16Array, stored.length), scale = ONE / STORED_ONE;
  for (let i = 0; i < table.length; i++) table[i] = Math.round(stored[i] * scale);
}

/** The board must be set up again afterwards. */
export function loadNetwork(weights: Weights): void {
  fill(kernel.weights, weights);
  fill(kernel.combinations, sumParts(weights));
  fill(kernel.pairs, pairRows(weights));
}

/** Twice the rule's number, plus the colour to move. */
export function side(): number {
  return state.rule * 2 + (state.stones & 1);
}

/** The score for the side to move. */
export function evaluate(pressure: number): number {
  return score(state.stones, side(), pressure);
}
