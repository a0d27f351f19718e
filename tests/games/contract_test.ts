// What every game in the registry must do under random play.
import assert from "node:assert/strict";
import { InputError } from "../../lib/core/input_error.ts";
import { seededRng } from "../../lib/core/rng.ts";
import { resolveRules, splitMoves } from "../../lib/core/rules.ts";
import { textStyle } from "../../lib/text/columns.ts";
import { rulesOf, snakeCaseKeys } from "../../lib/runs/run_file.ts";
import { GAMES } from "../../lib/games/registry.ts";

const VARIANTS = {
  "31": [{ lastWins: true }, { target: 1 }, { target: 40, maxStep: 7 }],
  "omok": [
    { size: 5 },
    { size: 22, rule: "standard" },
    { size: 7, rule: "standard" },
    { maxMoves: 9 },
    ...["renju", "caro", "korean"].map((rule) => ({ rule, size: 8 })),
  ],
  "bingo": [{ size: 5, lines: 2 }, { mode: "word" }],
};
const NO_MOVES = [-1, 1.5, NaN, 1e9, "1", null, undefined, {}];

function snapshot(state) {
  const { toMove, history, result, moveCount } = state;
  return structuredClone({ toMove, history, result, moveCount, legal: state.legalMoves() });
}

function checkOpenPosition(state, seats, rng) {
  const before = snapshot(state);
  assert.ok(before.toMove >= 0 && before.toMove < seats);
  assert.ok(before.legal.length > 0);
  assert.equal(new Set(before.legal).size, before.legal.length);
  for (const move of before.legal) {
    assert.equal(state.refusal(move), undefined);
    assert.equal(state.parse(state.format(move)), move);
  }
  for (const value of NO_MOVES) assert.equal(typeof state.refusal(value), "string");
  assert.throws(() => state.play(rng.pick(NO_MOVES)), RangeError);
  assert.throws(() => state.parse("?!"), InputError);

  const view = state.view(before.toMove);
  assert.deepEqual([view.history, view.legalMoves()], [before.history, before.legal]);
  assert.equal(view.play, undefined);
  assert.ok(before.legal.includes(view.randomMove(rng)));
  // What a careless bot does to its view must not reach the referee.
  for (const list of [view.legalMoves(), view.history]) Reflect.set(list, "length", 0);
  if (view.fork) {
    const fork = view.fork();
    assert.deepEqual(snapshot(fork), before);
    while (!fork.result) fork.play(fork.randomMove(rng));
  }
  state.play(rng.pick(before.legal));
  state.undo();
  assert.deepEqual(snapshot(state), before);
}

/** From a few moves in, `playOut` must be `randomMove` and `play` over again, and undo as they do. */
function checkPlayOut(start, seats, round) {
  const [quick, plain] = [start(), start()];
  const streams = () =>
    Array.from({ length: round % 2 ? seats : 1 }, (_, i) => seededRng(round, i));
  for (const state of [quick, plain]) {
    for (let i = 0; i < round % 4 && !state.result; i++) state.play(state.legalMoves()[0]);
  }
  const [before, rngs] = [snapshot(quick), streams()];
  while (!plain.result) plain.play(plain.randomMove(rngs[plain.toMove % rngs.length]));
  const moves = quick.playOut(...streams());
  assert.deepEqual(snapshot(quick), snapshot(plain));
  assert.equal(quick.playOut(...streams()), 0);
  for (let i = 0; i < moves; i++) quick.undo();
  assert.deepEqual(snapshot(quick), before);
}

function checkEnd(state, seats) {
  const { scores } = state.result;
  assert.equal(scores.length, seats);
  assert.ok(scores.every((score) => [0, 0.5, 1].includes(score)));
  if (seats === 2) assert.equal(scores[0] + scores[1], 1);
  assert.deepEqual(state.legalMoves(), []);
  assert.equal(typeof state.refusal(state.history[0]), "string");
}

for (const game of GAMES) {
  for (const options of [{}, ...VARIANTS[game.name] ?? []]) {
    Deno.test(`${game.name} ${JSON.stringify(options)} keeps the game contract`, () => {
      const rules = resolveRules(game, options), { settings } = rules;
      const header = { game: game.name, settings: snakeCaseKeys(settings) };
      assert.deepEqual(rulesOf(JSON.parse(JSON.stringify(header))).settings, settings);

      for (const seats of new Set([2, game.maxSeats])) {
        let state;
        for (let round = 0; round < 4; round++) {
          const rng = seededRng("contract", round);
          const deal = game.chance?.deal(settings, seats, rng);
          if (state) state.restart(deal);
          else state = game.start(settings, seats, deal);
          while (!state.result) {
            checkOpenPosition(state, seats, rng);
            state.play(state.randomMove(rng));
          }
          checkEnd(state, seats);
          for (let i = 0; i < 5; i++) {
            checkPlayOut(() => game.start(settings, seats, deal), seats, 5 * round + i);
          }

          // The written moves and deal give the same game on a new state as on this reused one.
          const stored = game.chance?.read(JSON.parse(JSON.stringify(deal)), settings, seats);
          const again = game.start(settings, seats, stored);
          const written = state.history.map((move) => state.format(move)).join(" ");
          for (const text of splitMoves(rules, written)) again.play(again.parse(text));
          assert.deepEqual(snapshot(again), snapshot(state));
          const names = Array.from({ length: seats }, (_, seat) => `player${seat}`);
          assert.match(game.transcript(state, names, textStyle(false)).join("\n"), /player0/);
        }
      }
    });
  }
}
