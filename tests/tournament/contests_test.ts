import assert from "node:assert/strict";
import { readReport, tournament } from "../../lib/mod.ts";
import { assertRefused, folderWith, hanpan, output, parseLines } from "../support/cli.ts";
import { startHanpan, until } from "../support/processes.ts";

const BOTS = ["random", "perfect:blunder=0.5", "한=perfect", "b=perfect:blunder=0.4", "c=random"];
const CONTESTS = { "--knockout": { knockout: true }, "--swiss 3": { swiss: 3 } };

for (const [flags, contest] of Object.entries(CONTESTS)) {
  Deno.test(`${flags} gives the same bytes for any jobs, and after kill -9`, async () => {
    using folder = folderWith();
    const command = `tournament 31 ${BOTS.join(" ")} ${flags} -n 3000 --seed 1`;
    const child = startHanpan(`${command} -j 3 -o run`.split(" "), folder.cwd);
    await until(() => Deno.statSync(`${folder.cwd}/run`).size > 9e5, "a later round");
    child.kill("SIGKILL");
    await child.status;
    const [report, whole] = await Promise.all([
      output(`${command} -j 2 -o run --resume --format json`, folder),
      output(`${command} -j 1 -o -`),
    ]);
    assert.ok(folder.read("run") === whole);
    assert.equal(JSON.parse(report).champion, "한");
  });

  Deno.test(`${flags} resumes from any line, and has no champion until it is over`, async () => {
    using folder = folderWith();
    // A function keeps the games on this thread, and level matches bring extra pairs.
    const bots = [...BOTS, () => ({ move: () => 1 })], output = `${folder.cwd}/run`;
    const options = { game: "31", bots, games: 2, seed: 3, output, onWarning() {}, ...contest };
    const report = await tournament(options), whole = folder.read("run");
    assert.deepEqual(readReport([output]), report);
    const lines = whole.split(/(?<=\n)/);
    assert.ok(lines.length > 11);
    for (let kept = 1; kept < lines.length; kept++) {
      folder.write("run", lines.slice(0, kept).join(""));
      const { champion, complete } = readReport([output]);
      assert.deepEqual([champion, complete], [null, false]);
      assert.deepEqual(await tournament({ ...options, resume: true }), report);
      assert.equal(folder.read("run"), whole);
    }
    await assert.rejects(
      tournament({ ...options, resume: true, games: 4 }),
      /later pairings depend/,
    );
  });

  Deno.test(`every report format tells of ${flags}, with names as text`, async () => {
    using folder = folderWith();
    const bots = ["random", { bot: "perfect", name: "<b>|*x*" }, "greedy=random"];
    await tournament({
      game: "31",
      bots,
      games: 4,
      seed: 1,
      output: `${folder.cwd}/run`,
      ...contest,
    });
    const [text, html, markdown, junit, csv] = await Promise.all(
      ["text", "html", "markdown", "junit", "csv"].map((format) =>
        output(`report run --format ${format}`, folder)
      ),
    );
    assert.match(text, /^Champion: <b>\|\*x\*\.\n/);
    assert.match(html, contest.knockout ? /id="bracket"/ : /id="swiss"/);
    assert.match(junit, /Champion: /);
    assert.doesNotMatch(
      html.replaceAll(/<b>\w+:<\/b>|<script.*?<\/script>/gs, "") + junit +
        markdown.replace(/^ {4}.*/gm, ""),
      /<b>/,
    );
    assert.match(csv.split("\n")[1], /^<b>.*,1$/);
  });
}

Deno.test("a bot that cannot start keeps its place in the bracket, and loses by a walkover", async () => {
  const { code, out } = await hanpan(
    "tournament 31 exec:./absent random perfect --knockout -n 4 --seed 1",
  );
  assert.equal(code, 0);
  assert.deepEqual(out.split("\n").slice(4, 11), [
    "absent --+",
    "         +- (nobody) ------+",
    "(bye) ---+                 |",
    "                           +- perfect",
    "random --+                 |",
    "         +- perfect (4-0) -+",
    "perfect -+",
  ]);
  assert.match(out, /Skipped: absent/);
});

Deno.test("equal bots give no unearned champion", async () => {
  const options = { game: "31", bots: ["a=perfect", "b=perfect"], games: 2 };
  const [cup, swiss] = [
    await tournament({ ...options, knockout: true }),
    await tournament({ ...options, swiss: 1 }),
  ];
  assert.match(
    cup.warnings.join(),
    /stayed level after 5 extra pairs, and went to the bot that was entered first/,
  );
  assert.deepEqual([cup.games, swiss.champion, swiss.standings.map(({ rank }) => rank)], [
    12,
    null,
    [1, 1],
  ]);
});

Deno.test("a contest's games carry their round, and settings that cannot work are refused", async () => {
  const games = parseLines(
    await output("tournament bingo random greedy a=random b=greedy --swiss 2 -n 2 -o -"),
  ).slice(1);
  assert.deepEqual(games.map(({ round }) => round), [1, 1, 1, 1, 2, 2, 2, 2]);
  await Promise.all([
    ["--swiss 2", /A Swiss of 2 bots has at most 1 round/],
    ["--swiss 1 --knockout", /one schedule/],
    ["--knockout --gate stronger", /A gate needs a fixed schedule/],
    ["--swiss 1 --shard 1/2 --seed 1", /Shards need all the pairings/],
  ].map(([flags, message]) => assertRefused(`tournament 31 random perfect ${flags}`, message)));
});
