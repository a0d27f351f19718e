import assert from "node:assert/strict";
import greedy from "../../bots/omok/greedy.ts";
import { setUpPosition } from "../../lib/core/rules.ts";
import { splitPoints } from "../../lib/games/omok/notation.ts";
import { RULE_NAMES } from "../../lib/games/omok/rules.ts";
import { OmokState } from "../../lib/games/omok/state.ts";
import { seededRng, simulate } from "../../lib/mod.ts";

function answers(moves, rule = "freestyle") {
  const settings = { rule, size: 15 }, state = new OmokState(settings);
  setUpPosition(state, splitPoints(moves));
  const moveFor = (seed) => greedy({ settings, rng: seededRng(seed) }).move(state.view());
  return [...new Set(Array.from({ length: 30 }, (_, seed) => state.format(moveFor(seed))))].sort();
}

Deno.test("greedy takes a win before it blocks", () => {
  assert.deepEqual(answers("a1a3b1b3c1c3d1d3"), ["e1"]);
});

Deno.test("greedy blocks a four before it makes an open four", () => {
  assert.deepEqual(answers("f8a1g8b1h8d1o15e1"), ["c1"]);
});

Deno.test("greedy blocks an open three, solid or split, and breaks the tie by its seed", () => {
  assert.deepEqual(answers("g8a1h8o1i8"), ["f8", "j8"]);
  assert.deepEqual(answers("f8a1g8o1i8"), ["h8"]);
});

Deno.test("greedy goes for six only where six wins", () => {
  const gap = "e8a1f8c1g8e1i8g1j8o15";
  assert.deepEqual(answers(gap), ["h8"]);
  for (const rule of ["standard", "renju", "caro"]) assert.ok(!answers(gap, rule).includes("h8"));
});

Deno.test("greedy and random never lose by a forbidden move or a fault", async () => {
  const reasons = new Set();
  const onGame = (game) => reasons.add(game.reason);
  for (const rule of RULE_NAMES) {
    for (const bot of ["greedy", "random"]) {
      const settings = { rule, size: 9 };
      await simulate({
        game: "omok",
        bots: [bot, bot],
        settings,
        games: 60,
        seed: 1,
        jobs: 1,
        onGame,
      });
    }
  }
  assert.deepEqual([...reasons].sort(), ["five", "full"]);
});
