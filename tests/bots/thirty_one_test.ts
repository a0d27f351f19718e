import assert from "node:assert/strict";
import perfect from "../../bots/thirty_one/perfect.ts";
import { simulate } from "../../lib/mod.ts";
import odds from "../data/thirty_one/odds.json" with { type: "json" };

const GAMES = 200_000;

async function winsOf(bots, settings = {}, games = GAMES) {
  const { players } = await simulate({ game: "31", bots, settings, games, seed: 31, jobs: 1 });
  return players.map(({ wins }) => wins);
}

function assertNear(count, chance) {
  const sigmas = (count - GAMES * chance) / Math.sqrt(GAMES * chance * (1 - chance));
  assert.ok(Math.abs(sigmas) < 4, `${count} is ${sigmas} standard errors from ${GAMES * chance}`);
}

Deno.test("random and perfect play 31 at the exact odds", async () => {
  assertNear((await winsOf(["random", "random"]))[0], odds.random_vs_random.first_player_wins);
  assertNear((await winsOf(["random", "perfect"]))[0], odds.perfect_second_vs_random.random_wins);
  assert.deepEqual(await winsOf(["perfect", "random"]), [GAMES, 0]);
  const wins = await winsOf(["random", "random", "random"]);
  wins.forEach((count, seat) => assertNear(GAMES - count, odds.losing_seat["3_players"][seat]));
});

Deno.test("random draws before it stops at the target, so games have the exact mean length", async () => {
  let turns = 0;
  const onGame = (game) => turns += game.moves.length;
  await simulate({ game: "31", bots: ["random", "random"], games: 20_000, seed: 1, onGame });
  // Drawing among the legal moves instead would add about a quarter of a turn.
  assert.ok(Math.abs(turns / 20_000 - odds.random_vs_random.expected_turns) < 0.05);
});

Deno.test("perfect:blunder=1 is no better than random", async () => {
  const [wins] = await winsOf(["perfect:blunder=1", "random"]);
  assertNear(wins, odds.random_vs_random.first_player_wins);
});

Deno.test("perfect keeps every forced win that a full search finds", () => {
  for (const seats of [2, 3, 4]) {
    for (const lastWins of [false, true]) {
      for (let maxStep = 1; maxStep <= 6; maxStep++) {
        const settings = { target: 25, maxStep, lastWins };
        const known = new Map();
        // Whether seat 0 is sure to score, with `left` numbers to go and `seat` to move.
        const isSure = (left, seat) => {
          if (left === 0) return (seat === 1) === lastWins;
          const steps = Array.from({ length: Math.min(maxStep, left) }, (_, index) => index + 1);
          const leads = (step) => isSure(left - step, (seat + 1) % seats);
          const key = left * seats + seat;
          if (!known.has(key)) known.set(key, seat === 0 ? steps.some(leads) : steps.every(leads));
          return known.get(key);
        };
        const bot = perfect({ seat: 0, seats, settings, options: {} });
        for (let left = 1; left <= 25; left++) {
          const step = bot.move({ count: 25 - left });
          assert.ok(step >= 1 && step <= Math.min(maxStep, left));
          assert.equal(isSure(left - step, 1), isSure(left, 0));
        }
      }
    }
  }
});
