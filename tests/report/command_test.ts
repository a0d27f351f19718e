import assert from "node:assert/strict";
import { parseTable } from "../../lib/text/table.ts";
import { assertNear } from "../stats/support.ts";
import { assertRefused, dataLines, folderWith, hanpan, output } from "../support/cli.ts";
import { BARE_HEADER, duel, duelGame, HOSTILE_NAMES, jsonLines, roundRobin } from "./support.ts";

const SWEEP = jsonLines(BARE_HEADER, ...duel("W".repeat(80)));

Deno.test("report rates a table of results as Ordo does", async () => {
  const pool = dataLines("stats/pools.jsonl").find(({ id }) => id === "round-robin-8");
  const rows = pool.results.flatMap((row: Record<string, number>) =>
    [[row.black_wins, 1], [row.draws, 0.5], [row.white_wins, 0]]
      .map(([games, score]) => `${row.black},${row.white},${score}\n`.repeat(games))
  );
  const stdin = `first,second,score\n${rows.join("")}`;
  const report = JSON.parse(await output("report - --format json", { stdin }));
  const { ordo, mle } = pool.fitted_advantage;
  assertNear(report.first_move_advantage, ordo.advantage, 0.01);
  assert.equal(report.standings[0].name, "B");
  for (const { name, elo, elo_high } of report.standings) {
    assertNear(elo, ordo.ratings[name], 0.01);
    assertNear(elo_high - elo, 1.96 * mle.stderr[name], 0.02);
  }
});

Deno.test("the text report is the one that the manual shows", async () => {
  const text = await output("report fixtures/results/club.csv");
  const manual = await Deno.readTextFile(new URL("../../docs/reports.md", import.meta.url));
  assert.ok(manual.includes(text), text);
});

Deno.test("a gate flag makes the exit code a verdict; a stored gate is only shown", async () => {
  const code = async (flags: string) => (await hanpan(`report - ${flags}`, { stdin: SWEEP })).code;
  const flags = ["--gate stronger", "--sprt 0,1", "--sprt -50,50 --alpha 0.1", "--min-score 1"];
  assert.deepEqual(await Promise.all(flags.map(code)), [0, 3, 0, 0]);
  const gate = { elo0: 0, elo1: 50, alpha: 0.05, beta: 0.05 };
  const stdin = jsonLines({ ...BARE_HEADER, gate }, ...duel("L".repeat(120)));
  assert.match(
    await output("report -", { stdin }),
    /^Failed: new is weaker than old/m,
  );
  const failed = await hanpan("report - --gate no-worse --format csv", { stdin });
  assert.equal(failed.code, 1);
  assert.match(failed.err, /^Failed: new is weaker than old/m);
});

Deno.test("shards piped through cat give the same page as the whole run", async () => {
  const { text, shard } = roundRobin(["a", "b", "c"], 40);
  const stdins = [text, shard(3, 3) + shard(1, 3) + shard(2, 3)];
  const [whole, merged] = await Promise.all(
    stdins.map((stdin) => output("report - --format html", { stdin })),
  );
  assert.equal(merged, whole);
});

Deno.test("bad input leaves the output alone, and an input is never the output", async () => {
  const threeSeats = duelGame(0, 1, { players: ["a", "b", "c"], scores: [1, 1, 0] });
  using folder = folderWith({
    "run.jsonl": SWEEP,
    "bad.jsonl": `${SWEEP}oops\n`,
    "three.jsonl": jsonLines(BARE_HEADER, threeSeats),
    "kept": "kept",
  });
  Deno.linkSync(`${folder.cwd}/run.jsonl`, `${folder.cwd}/link`);
  await Promise.all([
    assertRefused("report bad.jsonl --format pgn -o kept", /bad.jsonl, line 82/, folder),
    assertRefused("report three.jsonl --format pgn -o kept", /two players/, folder),
    assertRefused("report run.jsonl -o link", /also an input/, folder),
    assertRefused("report absent.jsonl -o kept", /absent.jsonl/, folder),
  ]);
  assert.deepEqual([folder.read("kept"), folder.read("run.jsonl")], ["kept", SWEEP]);
});

Deno.test("PGN has the first mover as White", async () => {
  const pgn = await output("report - --format pgn", {
    stdin: jsonLines(BARE_HEADER, ...duel("WD")),
  });
  assert.equal(
    pgn,
    `[Round "1"]\n[White "new"]\n[Black "old"]\n[Result "1-0"]\n\n1-0\n\n` +
      `[Round "2"]\n[White "old"]\n[Black "new"]\n[Result "1/2-1/2"]\n\n1/2-1/2\n\n`,
  );
});

Deno.test("hostile names stay text in every format", async () => {
  const { header, games } = roundRobin(HOSTILE_NAMES, 2);
  const [name] = HOSTILE_NAMES;
  const stdin = jsonLines(
    { ...header, seed: name, skipped: [{ name, reason: name }] },
    { ...games[0], scores: [0, 1], reason: "crash", at_fault: 0, detail: HOSTILE_NAMES.join("\n") },
    ...games.slice(1),
  );
  const [json, csv, text, pgn, ...markup] = await Promise.all(
    ["json", "csv", "text", "pgn", "markdown", "junit", "html"]
      .map((format) => output(`report - --format ${format}`, { stdin })),
  );
  const names = JSON.parse(json).standings.map((bot: { name: string }) => bot.name);
  assert.deepEqual(names.toSorted(), HOSTILE_NAMES.toSorted());
  assert.match(csv, /^name,elo,elo_low,elo_high,wins,draws,losses,faults,[^]*^'=1\+1,/m);
  assert.deepEqual(
    parseTable(csv).slice(1).map(({ cells }) => cells[0]),
    [...names, name].map((name) => name.replace("\x1b", "\\x1b")),
  );
  assert.ok(pgn.includes(String.raw`[White "a\"b\\c|d&amp;"]`));
  for (const shown of [text, pgn, ...markup]) assert.ok(!shown.includes("\x1b"));
  for (const shown of markup) assert.doesNotMatch(shown, /<img|<script>alert/);
  assert.ok(markup[0].includes(String.raw`\[x\](http\://e.example)`));
  assert.ok(markup[0].includes(String.raw`a"b\\c\|d&amp;amp;`));
});

Deno.test("report repeats a gated tournament's own words, warnings included", async () => {
  using folder = folderWith();
  const played = await output(
    "tournament 31 perfect perfect --gate no-worse --seed 1 --jobs 1 -o run.jsonl",
    folder,
  );
  assert.equal(await output("report run.jsonl", folder), played);
  assert.match(
    played,
    /after 34 pairs[^]*66 of 68 games repeat.*gates look surer[^]*the bots play alike/,
  );
});

Deno.test("bots with equal ratings share a place", async () => {
  const wins = ["a,c", "b,c", "a,b", "b,a"].map((pair) => `${pair},1\n`).join("");
  const stdin = `first,second,score\n${wins}c,a,0\nc,b,0\n`;
  const [answer, , standings] = (await output("report -", { stdin })).split("\n\n");
  assert.equal(answer, "a and b share first place.");
  assert.deepEqual(standings.match(/^\d +\w/gm), ["1  a", "1  b", "3  c"]);
});

Deno.test("two bots get the answer first and one Elo figure, and --verbose the rest", async () => {
  // A score of 75% is 400 log10(3), or 191 Elo.
  const stdin = `first,second,score\n${"new,old,1\nold,new,0\nnew,old,1\nold,new,1\n".repeat(20)}`;
  const [text, verbose] = await Promise.all(
    ["report -", "report - --verbose"].map((command) => output(command, { stdin })),
  );
  for (const report of [text, verbose]) assert.match(report, /^new played better than old\.\n/);
  assert.deepEqual(text.match(/\S+ Elo/g), ["+191 Elo"]);
  assert.doesNotMatch(text, /virtual|LOS/);
  assert.match(verbose, /Wins[^]*LOS[^]*virtual draw/);
});
