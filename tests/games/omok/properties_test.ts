import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seededRng } from "../../../lib/core/rng.ts";
import { mirrored } from "../../../lib/games/omok/notation.ts";
import { type OmokSettings, RULE_NAMES } from "../../../lib/games/omok/rules.ts";
import { OmokState } from "../../../lib/games/omok/state.ts";
import { PlainOmok } from "./plain_omok.ts";
import { outcomeOf } from "./support.ts";

/** What each empty point would do, found by playing it. */
function prospects(state: OmokState) {
  const found = new Map<number, string>();
  for (let move = 0; move < state.size ** 2; move++) {
    if (state.refusal(move)) continue;
    state.play(move);
    const { reason, detail } = state.result ?? {};
    found.set(move, reason === "five" ? reason : reason === "forbidden" ? detail! : "quiet");
    state.undo();
  }
  return found;
}

/** A game in which each side crowds one spot and puts off winning, so that hard shapes abound. */
function* crowdedGame(settings: OmokSettings, seed: number) {
  const { size } = settings;
  const [state, rng] = [new OmokState(settings), seededRng(seed)];
  const spots = [0, 1].map(() => [rng.int(size), rng.int(size)]);
  while (!state.result && state.moveCount < 70) {
    const found = prospects(state);
    yield { state, found };
    const [x, y] = spots[state.toMove];
    const far = (move: number) => Math.hypot(move % size - x, Math.floor(move / size) - y);
    const quiet = [...found.keys()].filter((move) => found.get(move) === "quiet");
    const nearest = quiet.sort((a, b) => far(a) - far(b)).slice(0, 24);
    state.play(nearest.length > 0 ? rng.pick(nearest) : state.randomMove(rng));
  }
}

const sizes = fc.constantFrom(5, 7, 9, 10, 12, 15, 22);

for (const rule of RULE_NAMES) {
  Deno.test(`${rule} agrees with a plain implementation on every point of every turn`, async () => {
    const met = new Set<string>();
    const property = fc.property(sizes, fc.nat(), (size, seed) => {
      const plain = new PlainOmok(rule, size);
      for (const { state, found } of crowdedGame({ rule, size }, seed)) {
        const last = state.history.at(-1);
        if (last !== undefined) plain.rows[Math.floor(last / size)][last % size] = state.toMove ^ 1;
        assert.deepEqual([...found], [...plain.prospects(state.toMove)]);
        const allowed = [...found.keys()].filter((move) => /five|quiet/.test(found.get(move)!));
        assert.deepEqual(state.legalMoves().toSorted((a, b) => a - b), allowed);
        for (const kind of found.values()) met.add(kind);
      }
    });
    await fc.assert(property, { seed: 3, numRuns: 8 });
    const bans = { renju: ["double four", "double three", "overline"], korean: ["double three"] };
    const expected = ["five", "quiet", ...bans[rule as keyof typeof bans] ?? []];
    assert.deepEqual(met, new Set(expected));
  });

  Deno.test(`${rule} gives the same verdicts under all eight symmetries`, async () => {
    const property = fc.property(sizes, fc.nat(), (size, seed) => {
      const images = Array.from({ length: 8 }, () => new OmokState({ rule, size }));
      for (const { state, found } of crowdedGame({ rule, size }, seed)) {
        images.forEach((image, symmetry) => {
          const turned = (move: number) => mirrored(move, size, symmetry);
          if (state.moveCount > 0) image.play(turned(state.history.at(-1)!));
          assert.equal(outcomeOf(image), "open");
          if (state.moveCount % 7 !== 0) return;
          const seen = prospects(image);
          assert.deepEqual([...found.keys()].map((move) => seen.get(turned(move))), [
            ...found.values(),
          ]);
        });
      }
    });
    await fc.assert(property, { seed: 8, numRuns: 15 });
  });
}

Deno.test("the eight symmetries take a point to its eight images", () => {
  const state = new OmokState({ rule: "freestyle", size: 9 });
  const images = Array.from(
    { length: 8 },
    (_, n) => state.format(mirrored(state.parse("b1"), 9, n)),
  );
  assert.deepEqual(images.sort(), ["a2", "a8", "b1", "b9", "h1", "h9", "i2", "i8"]);
});
