import assert from "node:assert/strict";
import { wilsonInterval } from "../../lib/stats/win_rate.ts";
import {
  assertRefused,
  folderWith,
  HANPAN,
  hanpan,
  output,
  parseLines,
  ROOT,
  runProgram,
} from "../support/cli.ts";

Deno.test("simulate with no arguments shows 31 and omok, and its seed plays them again", async () => {
  const shown = await output("simulate");
  assert.match(shown, /^31, .* 31\n\n\S+ wins.*\nomok, .*\[[XO]\].*wins after/s);
  assert.equal(await output(`simulate --seed ${/seed (\d+)/.exec(shown)[1]}`), shown);
});

Deno.test("every format of simulate tells the same games, for any number of jobs", async () => {
  const run = (rest) =>
    output(`simulate 31 a=random b=perfect:blunder=0.5 -n 3000 --seed 7 ${rest}`);
  const [lines, threeJobs, json, csv, text] = await Promise.all(
    ["--format jsonl -j 1", "--format jsonl -j 3", "--format json", "--format csv", "-j 2"].map(
      run,
    ),
  );
  assert.equal(threeJobs, lines);
  const [header, ...games] = parseLines(lines);
  assert.deepEqual([header.type, header.version, header.game, header.seed], ["run", 1, "31", "7"]);
  assert.ok(
    games.every(({ index, moves }, at) =>
      index === at && moves.reduce((sum, step) => sum + Number(step), 0) === 31
    ),
  );
  const wins = games.filter(({ scores }) => scores[0] === 1).length;
  const { name, ...first } = JSON.parse(json).players[0];
  assert.deepEqual([name, first.wins, first.draws, first.losses], ["a", wins, 0, 3000 - wins]);
  const rows = csv.trimEnd().split("\n");
  assert.equal(rows.length, 3001);
  assert.equal(
    rows[1],
    `0,a vs b,${games[0].moves.join(" ")},${games[0].scores.join(" ")},target,,`,
  );
  assert.match(text, new RegExp(`a +${wins.toLocaleString("en")} `));
});

Deno.test("the win rate's interval is Wilson's", () => {
  // Newcombe (1998), "Two-sided confidence intervals for the single proportion".
  const rounded = (wins, games) => wilsonInterval(wins, games).map((end) => end.toFixed(4));
  assert.deepEqual(rounded(81, 263), ["0.2553", "0.3662"]);
  assert.deepEqual(rounded(0, 20), ["0.0000", "0.1611"]);
});

Deno.test("an illegal move loses that game, is recorded, and the run goes on", async () => {
  for (
    const [players, moves, detail] of [
      ["omok script:moves=h8 script:moves=h8", ["h8"], /played h8, but that point is taken/],
      ["omok script:moves=h8 script:moves=p16", ["h8"], /p16.*a1 to o15/],
      ["31 script:moves=3 script:moves=4", ["3"], /played 4, but only 1 to 3/],
      ["31 script:moves=3 script:moves=2 --target 4", ["3"], /played 2, but only 1 number/],
    ]
  ) {
    const [, ...games] = parseLines(await output(`simulate ${players} -n 2 --format jsonl`));
    assert.equal(games.length, 2);
    const { scores, reason, at_fault } = games[1];
    assert.deepEqual([games[1].moves, scores, reason, at_fault], [moves, [1, 0], "illegal", 1]);
    assert.match(games[1].detail, detail);
  }
  assert.equal((await hanpan("simulate 31 script:moves=4 --fail-on-fault")).code, 1);
});

Deno.test("with more seats, only the seat that says the target scores differently", async () => {
  const scores = async (rest) =>
    parseLines(
      await output(
        `simulate 31 random random random --target 2 --max-step 1 --format jsonl${rest}`,
      ),
    )[1].scores;
  assert.deepEqual([await scores(""), await scores(" --last-wins")], [[1, 0, 1], [0, 1, 0]]);
});

Deno.test("bad usage exits with 2 and says what is wanted", async () => {
  await Promise.all([
    ["simulat", /Did you mean simulate/],
    ["simulate omk", /Did you mean "omok"/],
    ["simulate omok gredy", /Did you mean "greedy"/],
    ["simulate 31 greedy", /Unknown 31 bot "greedy".*random/],
    ["simulate 31 perfect:blundr=1", /Did you mean "blunder"/],
    ["simulate 31 perfect:blunder=2", /blunder must be a number from 0 to 1, not "2"/],
    ["simulate 31 --gmes 3", /Did you mean --games/],
    ["simulate 31 --games 0", /--games must be a whole number from 1/],
    ["simulate omok --size 23", /--size must be a whole number from 5 to 22, not "23"/],
    ["simulate omok --rule renjo", /Did you mean "renju"/],
    ["simulate omok --target 5", /--target is not an option of omok/],
    ["simulate omok random random random", /omok takes 2 players, not 3/],
    ["simulate --format json", /needs a game/],
    ["simulate 31 bot.py", /no such file or folder: bot.py/],
    ["simulate 31 ./missing.ts", /no such file: .\/missing.ts/],
    ["simulate 31 a=random a=random", /Two bots are named "a"/],
    ["simulate 31 --increment 5", /needs --game-time/],
    ["simulate 31 -o no/such/folder", /no such file or folder/],
  ].map(([args, message]) => assertRefused(args, message)));
});

Deno.test("a run file is replaced only with --force, in any format", async () => {
  using folder = folderWith();
  await output("simulate 31 --seed 1 --format jsonl -o run.jsonl", folder);
  const saved = folder.read("run.jsonl");
  await assertRefused("simulate 31 --format jsonl -o run.jsonl", /--force/, folder);
  await assertRefused("simulate 31 -o run.jsonl", /--force/, folder);
  await assertRefused("simulate 31 nobody -o run.jsonl --force", /Unknown/, folder);
  assert.equal(folder.read("run.jsonl"), saved);
  await output("simulate 31 --seed 2 --format jsonl -o run.jsonl --force", folder);
  assert.notEqual(folder.read("run.jsonl"), saved);
});

Deno.test("a closed pipe ends a long run quietly, and a full disk exits with 4", async () => {
  const piped = ["sh", "-c", '"$@" | head -n 1', "sh", ...HANPAN];
  const { out, err } = await runProgram([
    ...piped,
    ..."simulate 31 -n 1e9 --format jsonl".split(" "),
  ]);
  assert.deepEqual([JSON.parse(out).type, err], ["run", ""]);
  if (Deno.build.os === "linux") assert.equal((await hanpan("simulate 31 -o /dev/full")).code, 4);
});

Deno.test("names stay text on a terminal and in CSV", async () => {
  assert.doesNotMatch(await output(["simulate", "31", "a\x1b[2Jb=random"]), /\p{Cc}\[/u);
  assert.match(await output("simulate 31 @SUM(1)=random --format csv"), /\n0,'@SUM/);
});

Deno.test("a task takes paths from where the user is, with only its own permissions", async () => {
  const options = { cwd: `${ROOT}/bots/examples`, env: { INIT_CWD: `${ROOT}/bots/examples` } };
  const { code, out } = await runProgram([
    Deno.execPath(),
    "run",
    "simulate",
    "31",
    "./thirty_one.ts",
    "random",
  ], options);
  assert.deepEqual([code, /thirty_one wins/.test(out)], [0, true]);
  assert.match((await runProgram([Deno.execPath(), "run", "bots", "omok"])).out, /greedy/);
});

Deno.test("two random bots play the games that they would play a move at a time", async () => {
  using folder = folderWith({
    "bot.ts": "export default ({ rng }) => ({ move: (view) => view.randomMove(rng) });",
  });
  for (const game of ["omok", "omok --rule caro --size 9", "bingo"]) {
    const [whole, byMoves] = await Promise.all(["random", "bot.ts"].map(async (second) => {
      const command = `simulate ${game} a=random b=${second} -n 40 --seed 1 --trust --format jsonl`;
      return parseLines(await output(command, folder)).slice(1);
    }));
    assert.equal(whole.length, 40);
    assert.deepEqual(whole, byMoves);
  }
});
