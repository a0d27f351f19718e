import assert from "node:assert/strict";
import mcts from "../../bots/mcts.ts";
import type { Bot, Limits } from "../../lib/core/bot.ts";
import type { State } from "../../lib/core/game.ts";
import { seededRng } from "../../lib/core/rng.ts";
import { ThirtyOneState } from "../../lib/games/thirty_one/state.ts";
import { position } from "./master_support.ts";

function choose(state: State, limits: Limits, options = {}, seed = 1) {
  let said = "";
  const setup = { seat: state.toMove, seats: 2, settings: {}, options, rng: seededRng(seed) };
  const bot = mcts({ ...setup, log: (line) => said = line }) as Bot;
  return { move: bot.move(state.view(state.toMove), limits) as number, said };
}

function countingTo(target: number, seats = 2, lastWins = false) {
  return new ThirtyOneState({ target, maxStep: 3, lastWins }, seats);
}

Deno.test("mcts finds the winning move of 31 near the end, whichever way the last number counts", () => {
  for (let target = 2; target <= 12; target++) {
    // The winner leaves one more than a multiple of four, or a multiple if the last number wins.
    for (const [lastWins, step] of [[false, (target - 1) % 4], [true, target % 4]] as const) {
      if (step !== 0) assert.equal(choose(countingTo(target, 2, lastWins), {}).move, step);
    }
  }
});

Deno.test("mcts plays for its own seat among three", () => {
  // Of 4 numbers, saying 3 leaves the last to the next seat; saying 1 lets it come back round.
  assert.notEqual(choose(countingTo(4, 3), {}).move, 1);
  assert.equal(choose(countingTo(3, 3, true), {}).move, 3);
});

Deno.test("mcts makes a five and blocks one in omok", () => {
  const small = { rule: "renju", size: 7 } as const;
  for (const moves of ["a1a3b1b3c1c3d1g7", "a1a3b1b3c1g7d1"]) {
    const state = position(moves, small);
    assert.equal(state.format(choose(state, {}).move), "e1");
  }
});

Deno.test("mcts repeats from a seed and keeps to the tighter limit", () => {
  const state = position("h8i9");
  assert.deepEqual(choose(state, { nodes: 300 }), choose(state, { nodes: 900 }, { nodes: 300 }));
  assert.match(choose(state, { nodes: 300 }, { nodes: 900 }).said, /^playouts 300 /);
  assert.match(choose(state, { timeMs: 0 }).said, /^playouts 1 /);
  assert.equal(state.moveCount, 2);
});
