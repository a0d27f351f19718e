import assert from "node:assert/strict";
import greedy from "../../../bots/bingo/greedy.ts";
import { seededRng } from "../../../lib/core/rng.ts";
import { resolveRules } from "../../../lib/core/rules.ts";
import { textStyle } from "../../../lib/text/columns.ts";
import { bingo } from "../../../lib/games/bingo/game.ts";
import { inRows } from "../../../lib/text/in_rows.ts";
import type { BingoSettings, BingoState, BingoView } from "../../../lib/games/bingo/state.ts";
import { plainScore } from "./plain_scorer.ts";

const pool = (options = {}) => resolveRules(bingo, options).settings as BingoSettings;
const chance = bingo.chance!;

function played(cards: string[], calls: string, options = {}): BingoState {
  const state = bingo.start(pool(options), cards.length, {
    cards: cards.map((card) => card.split(" ")),
  });
  for (const call of calls.split(" ").filter(Boolean)) state.play(state.parse(call));
  return state;
}

const CARDS = ["1 2 3 4 5 6 7 8 9", "3 2 1 14 15 16 17 18 19", "21 22 23 24 25 26 27 28 3"];

Deno.test("a played game ends when and how the plain scorer says", () => {
  for (let round = 0; round < 300; round++) {
    const rng = seededRng("bingo", round);
    const [size, seats] = [2 + rng.int(4), 2 + rng.int(7)];
    const settings = pool({ size, lines: 1 + rng.int(2 * size + 2), pool: "30" });
    const deal = chance.deal(settings, seats, rng);
    const state = bingo.start(settings, seats, deal);
    while (!state.result) state.play(state.randomMove(rng));
    const grids = (deal.cards as string[][]).map((card) => inRows(card, size));
    const { winning_call, lines } = plainScore(
      grids,
      state.history.map((move) => state.format(move)),
      settings.lines,
    );
    const finishers = lines.filter((count) => count >= settings.lines).length;
    assert.equal(winning_call, state.moveCount);
    assert.deepEqual(
      state.result.scores,
      lines.map((count) => count < settings.lines ? 0 : finishers > 1 ? 0.5 : 1),
    );
  }
});

Deno.test("seats that finish on the same call draw, and the rest lose", () => {
  assert.deepEqual(played(CARDS, "1 2 3", { lines: 1 }).result, {
    scores: [0.5, 0.5, 0],
    reason: "lines",
  });
});

Deno.test("a seat may call only an uncalled cell of its own card", () => {
  const state = played(CARDS, "1");
  assert.match(state.refusal(1)!, /called already/);
  assert.match(state.refusal(4)!, /not on the caller's card/);
  assert.equal(state.refusal(state.parse("014")), undefined);
  assert.throws(() => state.parse("100"), /not one of this game's numbers/);
});

Deno.test("a seat's view is the same whatever the other cards hold, on any turn", () => {
  const seen = (
    view: BingoView,
  ) => [view.card, view.called, view.toMove, view.legalMoves(), view.randomMove(seededRng(1))];
  const settings = pool({ mode: "word" });
  for (let seat = 0; seat < 3; seat++) {
    const rng = seededRng("view", seat);
    const deal = chance.deal(settings, 3, rng);
    const hidden = chance.conceal(deal, seat);
    assert.equal((hidden.cards as unknown[]).filter(Boolean).length, 1);
    const [whole, partial] = [deal, hidden].map((cards) => bingo.start(settings, 3, cards));
    while (!whole.result) {
      assert.deepEqual(seen(partial.view(seat)), seen(whole.view(seat)));
      assert.deepEqual(bingo.facts!(partial, seat), bingo.facts!(whole, seat));
      const move = whole.randomMove(rng);
      for (const state of [whole, partial]) state.play(move);
    }
    assert.deepEqual(Reflect.ownKeys(whole.view(seat)), []);
    assert.ok(Object.isFrozen(whole.view(seat).card));
  }
});

Deno.test("the transcript hides the other cards' uncalled cells until the end", () => {
  const told = (calls: string) =>
    bingo.transcript(
      played(CARDS.slice(0, 2), calls, { lines: 1 }),
      ["ann", "bob"],
      textStyle(false),
    ).join("\n");
  assert.match(told("4 15"), /\?\s+\[15\]\s+\?/);
  assert.doesNotMatch(told("4 15"), /14|16|17|18|19/);
  assert.match(told("4 15 5 14 6"), /\?[^]*ann calls 6: ann completes row 2[^]*17\s+18\s+19$/);
});

Deno.test("settings settle once, and a user's words become single words", () => {
  const settings = pool({ size: 2, words: ["sea lion", "Cat", "cat", "a/b", "곰"] });
  assert.deepEqual(settings, {
    size: 2,
    lines: 2,
    mode: "word",
    words: ["sea_lion", "Cat", "a_b", "곰"],
  });
  for (const first of [settings, pool(), pool({ category: "jobs" })]) {
    assert.deepEqual(pool(first), first);
  }
  assert.throws(() => pool({ words: ["a"] }), /Too few words/);
  assert.throws(() => pool({ lines: 9 }), /from 1 to 8/);
  assert.throws(() => pool({ mode: "number", category: "jobs" }), /cannot be used with/);
});

Deno.test("a game line's cards are checked", () => {
  const read = (cards: unknown) => chance.read({ cards }, pool({ size: 2 }), 2);
  assert.deepEqual(read([[1, 2, 3, 4], ["5", "6", "7", "08"]]).cards, [["1", "2", "3", "4"], [
    "5",
    "6",
    "7",
    "8",
  ]]);
  for (const other of [null, [1, 2, 3], [1, 2, 3, 3], [1, 2, 3, 100], [1, 2, 3, [4]]]) {
    assert.throws(() => read([[1, 2, 3, 4], other]), { name: "InputError" });
  }
  assert.throws(() => read(undefined), /needs "cards"/);
});

Deno.test("greedy takes a win, and beats random from the second seat", () => {
  const botFor = (settings: BingoSettings, round: number) =>
    greedy({ settings, seat: 1, seats: 2, options: {}, rng: seededRng("greedy", round) });
  const near = played(CARDS.slice(0, 2), "1 14 2 15 9", { lines: 1 });
  assert.ok([3, 16].includes(botFor(near.settings, 0).move(near.view(1))));
  const settings = pool({ size: 5, lines: 3 });
  let points = 0;
  for (let round = 0; round < 200; round++) {
    const rng = seededRng("random", round);
    const state = bingo.start(settings, 2, chance.deal(settings, 2, rng));
    const bot = botFor(settings, round);
    while (!state.result) {
      state.play(state.toMove === 0 ? state.randomMove(rng) : bot.move(state.view(1)));
    }
    points += state.result.scores[1];
  }
  assert.ok(points > 180, `greedy scored ${points} of 200`);
});
