import assert from "node:assert/strict";
import {
  assertRefused,
  dataLines,
  folderWith,
  hanpan,
  output,
  parseLines,
} from "../support/cli.ts";
import { BLACK_WINS, runFile } from "./support.ts";

const WON = { moves: BLACK_WINS, scores: [1, 0], reason: "five" };

Deno.test("replay lists the forbidden points that other referees find", async () => {
  const positions = dataLines("omok/renju-forbidden.jsonl");
  const stdin = positions.map(({ moves }) => moves).join("\n");
  const games = parseLines(await output("replay - --rule renju --format jsonl", { stdin }));
  assert.deepEqual(games.map((game) => game.forbidden), positions.map((game) => game.forbidden));
});

Deno.test("replay knows each sample by its content", async () => {
  const [sgf, psq, list] = await Promise.all(
    ["game.sgf", "game.psq", "moves.txt --rule renju"].map(async (args) =>
      parseLines(await output(`replay fixtures/records/${args} --format jsonl`))
    ),
  );
  assert.deepEqual(psq, sgf);
  assert.deepEqual([sgf[0].settings.rule, sgf[0].reason], ["renju", "five"]);
  assert.deepEqual(list.map((game) => game.reason), ["five", "unfinished", "forbidden"]);
});

Deno.test("replay confirms what simulate plays, faults included", async () => {
  const runs = [
    "omok greedy random --rule korean --size 9 --max-moves 14",
    "omok script:moves=h8/h8 greedy",
    "31 random random perfect --last-wins",
  ];
  await Promise.all(runs.map(async (args) => {
    const stdin = await output(`simulate ${args} --games 12 --seed 3 --format jsonl`);
    const games = parseLines(await output("replay - --format jsonl", { stdin }));
    const bare = games.map(({ game: _game, settings: _settings, ...line }) => line);
    assert.deepEqual(bare, parseLines(stdin).slice(1));
  }));
});

Deno.test("a broken record exits 1, by game and move, and the rest are judged", async () => {
  const stdin = `h8\n\nh8i9h8\n${BLACK_WINS.join(" ")}\n`;
  const { code, out, err } = await hanpan("replay - --format jsonl", { stdin });
  assert.equal(code, 1);
  assert.match(err, /standard input, line 3: game 1, move 3: "h8" cannot be played/);
  assert.match(err, /assuming freestyle, 15x15/);
  assert.deepEqual(parseLines(out).map((game) => game.reason), ["unfinished", "invalid", "five"]);
  assert.match(await output("replay - --index 2", { stdin }), /Winning line: h8 i8 j8 k8 l8/);
});

Deno.test("bad input exits 2 and writes nothing", async () => {
  const long = runFile("omok", {}, ...Array(8000).fill(WON));
  using folder = folderWith({
    "bad.txt": "h8\nh9\nh8 oops\n",
    "long.jsonl": long,
    "late.jsonl": `${long}oops\n`,
    "kept": "kept",
    "one.txt": "h8",
  });
  await Promise.all([
    assertRefused("replay bad.txt", /bad\.txt, line 3: "oops"/, folder),
    assertRefused("replay none.sgf", /none\.sgf: cannot read it/, folder),
    assertRefused("replay one.txt --rule renjo", /Did you mean "renju"/, folder),
    assertRefused("replay one.txt --index 1", /no game has index 1/, folder),
    assertRefused("replay late.jsonl --format jsonl -o kept", /line 8002/, folder),
    assertRefused("replay one.txt -o long.jsonl", /this is a run file.*--force/, folder),
    assertRefused("replay one.txt -o ./one.txt", /also an input/, folder),
  ]);
  assert.deepEqual(["kept", "one.txt", "long.jsonl"].map(folder.read), ["kept", "h8", long]);
  await output("replay long.jsonl --format jsonl -o late.jsonl --force", folder);
  assert.equal(parseLines(folder.read("late.jsonl")).length, 8000);
});

Deno.test("Korean names are read from CP949 and UTF-16, whatever CA says", async () => {
  const ascii = (text: string) => [...new TextEncoder().encode(text)];
  const cp949 = [...ascii("(;CA[UTF-8]PB["), 0xbf, 0xc0, 0xb8, 0xf1, ...ascii("];B[hh])")];
  const utf16 = Uint16Array.from("\ufeff(;CA[UTF-8]PB[오목];B[hh])", (unit) => unit.charCodeAt(0));
  for (const stdin of [Uint8Array.from(cp949), new Uint8Array(utf16.buffer)]) {
    assert.match(await output("replay -", { stdin }), /X black: 오목/);
  }
});
