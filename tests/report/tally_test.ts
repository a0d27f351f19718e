import assert from "node:assert/strict";
import type { GameLine } from "../../lib/core/record.ts";
import { assertNear } from "../stats/support.ts";
import { BARE_HEADER, duel, duelGame, reportOn, roundRobin } from "./support.ts";

const unpaired = (index: number, players: string[], scores: number[]) =>
  duelGame(index, 0, { pair: undefined, players, scores });

Deno.test("standings and the crosstable count each bot's games in both seats", () => {
  const { standings, crosstable, first_move } = reportOn(duel("LWDLLL"));
  assert.deepEqual(
    standings.map(({ name, wins, draws, losses, score }) => [name, wins, draws, losses, score]),
    [["old", 4, 1, 1, 0.75], ["new", 1, 1, 4, 0.25]],
  );
  assert.deepEqual(crosstable[1], { name: "new", opponent: "old", wins: 1, draws: 1, losses: 4 });
  assert.equal(first_move?.score, 2.5 / 6);
});

Deno.test("sweeps, splits, draws and a single game give finite figures", () => {
  for (const letters of ["W", "WW", "L".repeat(40), "WL".repeat(20), "D".repeat(40)]) {
    const report = reportOn(duel(letters), { elo0: 0, elo1: 10, alpha: 0.05, beta: 0.05 });
    JSON.stringify(report, (key, value) => {
      assert.ok(typeof value !== "number" || Number.isFinite(value), `${key} after ${letters}`);
      return value;
    });
    assert.equal(report.virtual_draws, !letters.includes("D"));
    for (const bot of report.standings) assert.ok(bot.elo_low < bot.elo && bot.elo < bot.elo_high);
  }
  assert.match(reportOn(duel("WWWW")).notes[0], /new won every game and old lost every game/);
});

Deno.test("groups that never met are each rated around 0, with a warning", () => {
  const games = [..."WWWL"].flatMap((letter, i) =>
    [["a", "b"], ["c", "d"]].map((players, table) =>
      unpaired(2 * i + table, players, letter === "W" ? [1, 0] : [0, 1])
    )
  );
  const { standings, warnings } = reportOn(games);
  assert.deepEqual(standings.map(({ name, group }) => name + group), ["a1", "c2", "b1", "d2"]);
  assertNear(standings[1].elo, 200 * Math.log10(3), 1e-6);
  assert.match(warnings[0], /2 groups that never met/);
});

Deno.test("with three seats, bots are ranked by how seldom they lose", () => {
  const games = [..."cccbbac"].map((loser, index) =>
    unpaired(index, ["c", "a", "b"], [..."cab"].map((name) => Number(name !== loser)))
  );
  const { standings, first_move, notes } = reportOn(games);
  assert.deepEqual(standings.map(({ name, losses }) => name + losses), ["a1", "b2", "c4"]);
  assertNear(standings[0].elo - standings[1].elo, 400 * Math.log10(2), 1e-6);
  assert.equal(first_move, null);
  assert.match(notes[0], /more than two seats/);
});

Deno.test("faults are counted by bot and reason, with the first one's evidence", () => {
  const fault = (index: number, reason: GameLine["reason"]) =>
    duelGame(index, 0, { reason, at_fault: index % 2, detail: `at ${index}` });
  const report = reportOn([
    duelGame(0, 1),
    fault(1, "crash"),
    fault(2, "timeout"),
    fault(3, "crash"),
  ]);
  assert.deepEqual(report.faults, [
    { name: "new", reason: "crash", count: 2, index: 1, detail: "at 1" },
    { name: "new", reason: "timeout", count: 1, index: 2, detail: "at 2" },
  ]);
  assert.deepEqual(report.standings.map(({ faults }) => faults), [0, 3]);
});

Deno.test("clocks and bots without games are noted", () => {
  const players = [{ name: "new", limits: { move_time: 5 } }, { name: "old" }, { name: "late" }];
  const { notes, standings } = reportOn(duel("WDLD"), undefined, { ...BARE_HEADER, players });
  assert.match(notes.join("\n"), /lack of games: late\.\n.*same seed may not repeat/);
  assert.equal(standings.length, 2);
});

Deno.test("games that bots repeat from a reused opening draw a warning", () => {
  const games = Array.from({ length: 100 }, (_, index) => {
    const moves = [String(index % 10 >> 1), String(index % 2)];
    return duelGame(index, Number(index % 10 < 6), { opening: 1, moves });
  });
  for (const run of [games, games.map((game) => ({ ...game, opening: undefined }))]) {
    const { repeats, warnings } = reportOn(run);
    assert.deepEqual(repeats, { checked: 100, distinct: 10, copies: 90 });
    assert.match(warnings[0], /^90 of 100 games repeat/);
  }
});

Deno.test("chance repeats between random bots draw no warning", () => {
  const { header, games } = roundRobin(["a", "b"], 500, { settings: { target: 7 } });
  const { repeats, warnings } = reportOn(games, undefined, header);
  assert.ok(repeats.distinct < 300);
  assert.deepEqual(warnings, []);
});

Deno.test("openings that decide every pair draw a warning, all together or one by one", () => {
  assert.match(reportOn(duel("WL".repeat(10))).warnings[0], /10 of 10 pairs.*openings decide/);
  assert.deepEqual(reportOn(duel("DD".repeat(10))).warnings, []);
  const games = duel("WLWW".repeat(10)).map((game) => ({
    ...game,
    opening: 1,
    moves: [game.pair! % 2 ? "1" : "2", ...game.moves],
  }));
  assert.match(reportOn(games).warnings[0], /^1 opening decided every pair.*: "2"\./);
});

Deno.test("a run that its own gate stopped is complete; one cut short is not", () => {
  const { header } = roundRobin(["new", "old"], 0, { games: 1000 });
  const gated = { ...header, gate: { elo0: 0, elo1: 50, alpha: 0.05, beta: 0.05 } };
  const games = duel("W".repeat(46));
  assert.deepEqual(reportOn(games, undefined, gated).warnings, []);
  assert.equal(reportOn(games, { min_score: 0.9 }, gated).gate?.decision, "pass");
  assert.deepEqual(
    reportOn(games, undefined, header).warnings,
    ["The run is unfinished: it has 46 of 1,000 games."],
  );
});
