import assert from "node:assert/strict";
import { parseConfig } from "../../lib/formats/config.ts";
import { folderWith, output, parseLines } from "../support/cli.ts";

const CONFIG = `game = "31"
max_step = 4
games = 6
seed = 9
nodes = 50
openings = "book.txt"

[[bots]]
name = "=1+1"
bot = "perfect"
options = { blunder = 0.5 }
nodes = 70

[[bots]]
bot = "./mine.ts:a=1"
options = { b = "two" }
`;
const MINE =
  "export default ({ options }) => ({ move: (_, { nodes }) => options.b === 'two' && nodes ? options.a : 0 });";

Deno.test("a config gives what flags give, with paths from its own folder, and flags win", async () => {
  using folder = folderWith({ "in/a.toml": CONFIG, "in/book.txt": "4 4", "in/mine.ts": MINE });
  const [header, ...games] = parseLines(await output("tournament --config in/a.toml -o -", folder));
  assert.deepEqual([header.seed, header.settings.max_step, games.length], ["9", 4, 6]);
  assert.deepEqual(header.players.map(({ name, bot, limits }) => [name, bot, limits.nodes]), [
    ["=1+1", "perfect:blunder=0.5", 70],
    ["mine:a=1,b=two", "./mine.ts:a=1,b=two", 50],
  ]);
  assert.ok(
    games.every(({ moves, reason }) => moves.slice(0, 2).join() === "4,4" && reason === "target"),
  );

  const [changed] = parseLines(
    await output("tournament --config in/a.toml -n 2 --max-step 5 --nodes 9 -o -", folder),
  );
  assert.deepEqual([changed.games, changed.settings.max_step], [2, 5]);
  assert.deepEqual(changed.players.map(({ limits }) => limits.nodes), [9, 9]);
});

Deno.test("the sample config plays", async () => {
  const report = JSON.parse(
    await output("tournament --config fixtures/tournaments/league.toml -n 2 --format json"),
  );
  assert.deepEqual([report.games, report.standings.length], [6, 3]);
});

Deno.test("a fault in a config is reported with its line", () => {
  for (
    const [from, to, line, message] of [
      ["games =", "gmes =", 3, /Unknown key "gmes". Did you mean "games"/],
      ["games = 6", 'games = "many"', 3, /games must be a whole number/],
      ["games = 6", "games = ", 3, /is not TOML/],
      ["max_step", "rule", 2, /Unknown key "rule"/],
      ["nodes = 70", "nodes = -1", 12, /nodes must be a whole number from 1/],
      ['options = { b = "two" }', "move_tim = 5", 16, /Did you mean "move-time"/],
      ['"31"', '"go"', 1, /Unknown game "go"/],
    ]
  ) assert.throws(() => parseConfig(CONFIG.replace(from, to), "."), { line, message });
});
