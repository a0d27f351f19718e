import assert from "node:assert/strict";
import * as fc from "fast-check";
import { eloToScore } from "../../lib/stats/elo.ts";
import type { Meeting } from "../../lib/stats/result_graph.ts";
import { ratePool } from "../../lib/stats/ratings.ts";
import { dataLines } from "../support/cli.ts";
import { assertNear } from "./support.ts";

const POOLS = dataLines("stats/pools.jsonl");

function rate(id: string, wantAdvantage = true, extraDraws = 0) {
  const { players, results } = POOLS.find((pool) => pool.id === id);
  const meetings = results.map((row: Record<string, number>) => ({
    first: players.indexOf(row.black),
    second: players.indexOf(row.white),
    games: row.black_wins + row.white_wins + row.draws + extraDraws,
    points: row.black_wins + (row.draws + extraDraws) / 2,
  }));
  return ratePool(players.length, meetings, wantAdvantage);
}

Deno.test("ratings and their errors equal a separate solver's wherever a finite fit exists", () => {
  for (const pool of POOLS) {
    for (const model of ["no_advantage", "fitted_advantage"]) {
      for (const [answer, extraDraws] of [["mle", 0], ["one_virtual_draw", 1]] as const) {
        const expected = pool[model][answer];
        const fit = rate(pool.id, model === "fitted_advantage", extraDraws);
        const apart = new Set(fit.ratings.map(({ group }) => group)).size > 1;
        assert.equal(fit.gapsAssumed || fit.advantageAssumed || apart, !expected, pool.id);
        if (!expected) continue;
        pool.players.forEach((name: string, player: number) => {
          assertNear(fit.ratings[player].elo, expected.ratings[name], 1e-5, pool.id);
          if (expected.stderr) assertNear(fit.ratings[player].error, expected.stderr[name], 1e-3);
        });
        assertNear(fit.advantage?.elo ?? 0, expected.advantage, 1e-5, pool.id);
        assertNear(
          expected.stderr ? fit.advantage?.error ?? 0 : 0,
          expected.advantage_stderr ?? 0,
          1e-3,
        );
      }
    }
  }
});

Deno.test("pools with no finite fit keep the order that the results give", () => {
  const elos = (id: string) => rate(id).ratings.map(({ elo }) => elo);
  for (const id of ["perfect-scorer", "zero-scorer", "strict-ladder", "two-tiers-one-way"]) {
    assert.deepEqual(elos(id), elos(id).sort((a, b) => b - a), id);
  }
  const { ratings, advantage } = rate("first-mover-always-wins");
  for (const { elo } of ratings) assertNear(elo, 0, 1e-6);
  assert.ok(advantage!.elo > 500 && advantage!.elo < 1000);
});

Deno.test("a bot that never scores barely moves the gaps in a league of short matches", () => {
  const league = (players: number) => {
    const meetings: Meeting[] = [];
    for (let first = 0; first < players; first++) {
      for (let second = 0; second < players; second++) {
        const upset = Math.max(first, second) < 20 && (3 * first + second) % 5 === 0;
        const points = Number(first < second !== upset);
        if (first !== second) meetings.push({ first, second, games: 1, points });
      }
    }
    const { ratings, gapsAssumed } = ratePool(players, meetings);
    return { gap: ratings[0].elo - ratings[19].elo, gapsAssumed };
  };
  assert.deepEqual([league(20).gapsAssumed, league(21).gapsAssumed], [false, true]);
  assertNear(league(21).gap / league(20).gap, 1, 0.02);
});

Deno.test("fixed seats give no first-move advantage, since none can be told from strength", () => {
  const { ratings, advantage } = ratePool(2, [{ first: 0, second: 1, games: 11, points: 10 }]);
  assert.equal(advantage, undefined);
  assertNear(ratings[0].elo, 200, 1e-6);
});

Deno.test("any pool gets finite ratings, at which expected points equal real ones", async () => {
  const meeting = fc.record({
    first: fc.nat(6),
    step: fc.integer({ min: 1, max: 6 }),
    games: fc.constantFrom(1, 2, 10, 1_000_000),
    share: fc.constantFrom(0, 0, 1, 1, 0.5, 0.3, 0.999999),
  }).map(({ first, step, games, share }) => ({
    first,
    second: (first + step) % 7,
    games,
    points: Math.round(2 * games * share) / 2,
  }));
  await fc.assert(
    fc.property(fc.array(meeting, { minLength: 1, maxLength: 20, size: "max" }), (meetings) => {
      const { ratings, advantage, gapsAssumed, advantageAssumed } = ratePool(7, meetings);
      for (const { elo, error } of [...ratings, advantage ?? ratings[0]]) {
        assert.ok(Number.isFinite(elo + error));
      }
      assertNear(ratings.reduce((sum, { elo }) => sum + elo, 0), 0, 1e-6);
      if (gapsAssumed || advantageAssumed) return;
      const surplus = ratings.map(() => 0);
      for (const { first, second, games, points } of meetings) {
        const lead = ratings[first].elo - ratings[second].elo + (advantage?.elo ?? 0);
        surplus[first] += points - games * eloToScore(lead);
        surplus[second] -= points - games * eloToScore(lead);
      }
      for (const points of surplus) assertNear(points, 0, 1e-4);
    }),
    { seed: 2, numRuns: 1000 },
  );
});
