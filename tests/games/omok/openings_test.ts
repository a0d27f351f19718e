import assert from "node:assert/strict";
import { mirrored, splitPoints } from "../../../lib/games/omok/notation.ts";
import { omokOpenings } from "../../../lib/games/omok/openings.ts";
import { OmokState } from "../../../lib/games/omok/state.ts";
import { ROOT } from "../../support/cli.ts";

for (const rule of ["freestyle", "standard", "renju"]) {
  Deno.test(`${rule} on 15x15 opens with the whole of its book, in each symmetry`, async () => {
    const state = new OmokState({ rule, size: 15 });
    const book = Deno.readTextFileSync(`${ROOT}/fixtures/openings/${rule}15.txt`).trim().split(
      "\n",
    );
    const wanted = book.flatMap((line) =>
      Array.from(
        { length: 8 },
        (_, turn) =>
          splitPoints(line).map((point) => mirrored(state.parse(point), 15, turn)).join(),
      )
    );
    const openingOf = await omokOpenings(state.settings, "1");
    assert.deepEqual(wanted.map((_, round) => openingOf(round).join()).sort(), wanted.sort());
    assert.equal(openingOf(wanted.length).length, 3);
  });
}

Deno.test("seeded openings vary, and leave a game to play on any board", async () => {
  for (const settings of [{ size: 5 }, { size: 22 }, { size: 15, maxMoves: 3 }]) {
    const state = new OmokState({ rule: "renju", ...settings });
    const openingOf = await omokOpenings(state.settings, "1"), seen = new Set();
    for (let round = 0; round < 100; round++) {
      state.restart();
      for (const move of openingOf(round)) state.play(move);
      assert.equal(state.result, null);
      seen.add(state.history.join());
    }
    assert.ok(seen.size > 90);
  }
});
