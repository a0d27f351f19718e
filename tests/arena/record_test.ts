import assert from "node:assert/strict";
import { type GameLine, match, readReport, simulate, tournament } from "../../lib/mod.ts";
import { folderWith, output, parseLines } from "../support/cli.ts";

const withoutRecord = ({ evals: _evals, times: _times, memory: _memory, ...game }: GameLine) =>
  game;

async function gamesOf(options) {
  const games: GameLine[] = [];
  await simulate({ seed: 1, jobs: 1, onWarning() {}, ...options, onGame: (g) => games.push(g) });
  return games;
}

Deno.test("recording changes no game, and evals repeat from a seed", async () => {
  using folder = folderWith({ "book.txt": "h8i9\ng7h7h8" });
  const bots = ["master:level=5", "greedy"], openings = `${folder.cwd}/book.txt`;
  const options = { game: "omok", bots, games: 3, openings };
  const plain = await gamesOf(options), scored = await gamesOf({ ...options, record: "evals" });
  assert.deepEqual(plain.map(({ opening }) => opening), [2, 3, 2]);
  assert.deepEqual(plain[1].moves.slice(0, 3), ["g7", "h7", "h8"]);
  assert.deepEqual(scored.map(withoutRecord), plain);
  assert.deepEqual(await gamesOf({ ...options, record: ["evals"], jobs: 2 }), scored);

  const [{ moves, evals, times }] = await gamesOf({ ...options, record: "times,evals" });
  assert.deepEqual([evals, times!.length], [scored[0].evals, moves.length]);
  assert.deepEqual(times!.map((ms) => ms !== null), moves.map((_, turn) => turn >= 2));
  assert.deepEqual(
    evals!.map((said) => said?.line?.[0]),
    moves.map((move, turn) => turn >= 2 && turn % 2 === 0 ? move : undefined),
  );
  assert.equal(evals!.at(-1)!.win_in, 1);
  await assert.rejects(gamesOf({ ...options, record: "eval" }), /Did you mean "evals"/);
});

const MODULE = `export default ({ info }) => ({
  move(view) {
    info({ depth: 1, score: "high", nodes: 5n });
    info(null);
    if (view.count < 4) info({ score: view.count, line: [1, 2] });
    return 1;
  },
});`;

const PROGRAM =
  `for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
  for (const line of text.split("\\n")) {
    if (line.startsWith("hanpan")) console.log("ready");
    if (line === "go") console.log("info depth 2 score -7\\ninfo nodes 30 line 1 3\\n" + Deno.args[0]);
    if (line.startsWith("START")) console.log("OK");
    if (line === "ABOUT") console.log('name="x"');
    if (line === "BEGIN") console.log("MESSAGE Depth 4-6 | Eval 21 | Time 1ms | A1 B2\\n0,0");
    if (line.startsWith("TURN")) console.log("0,0");
  }
}`;

Deno.test("modules, line programs and Gomocup engines all report", async () => {
  using folder = folderWith({ "bot.ts": MODULE, "program.ts": PROGRAM });
  const [module, program] = [
    `${folder.cwd}/bot.ts`,
    `exec:"${Deno.execPath()}" run ${folder.cwd}/program.ts 1`,
  ];
  const options = { game: "31", settings: { target: 5 }, record: "evals" };
  const fromProgram = { score: -7, depth: 2, nodes: 30, line: ["1", "3"] };
  const fromModule = (score: number) => ({ score, depth: 1, line: ["1", "2"] });
  for (const trust of [false, true]) {
    const { evals } = await match({ ...options, bots: [module, program], trust });
    assert.deepEqual(evals, [fromModule(0), fromProgram, fromModule(2), fromProgram, { depth: 1 }]);
  }
  const unrecorded = await match({ ...options, bots: [module, program], record: undefined });
  assert.deepEqual([unrecorded.reason, "evals" in unrecorded], ["target", false]);

  const omok = await match({ game: "omok", bots: [program, "greedy"], record: "evals" });
  assert.equal(omok.reason, "illegal");
  assert.deepEqual(omok.evals, [{ score: 21, depth: 4, line: ["a1", "b2"] }, null]);
});

Deno.test("a move that begins with info is still a move", async () => {
  using folder = folderWith({ "program.ts": PROGRAM.replace(/"info depth.*\\n" \+ /, "") });
  const settings = { size: 2, words: ["info desk", "b", "c", "d"] };
  const bots = [`exec:"${Deno.execPath()}" run ${folder.cwd}/program.ts "info desk"`, "random"];
  const { moves } = await match({ game: "bingo", bots, settings, record: "evals", seed: 1 });
  assert.match(moves[0], /^info.desk$/);
});

Deno.test("a timed run resumes, and merges with another copy of itself", async () => {
  using folder = folderWith();
  const [first, second] = [`${folder.cwd}/1.jsonl`, `${folder.cwd}/2.jsonl`];
  const run = { game: "31", bots: ["mcts:nodes=20", "random"], seed: 1, jobs: 1 };
  await tournament({ ...run, games: 2, record: "evals,times", output: first });
  await tournament({ ...run, games: 6, resume: true, output: first });
  await tournament({ ...run, games: 6, record: "times", output: second });
  assert.ok(parseLines(folder.read("1.jsonl")).slice(1).every((game) => game.times && game.evals));
  assert.equal(readReport([first, second]).games, 6);
});

Deno.test("a report shows depth, speed and the nearest approach to each limit", async () => {
  const limits = { move_time: 200, game_time: 400, increment: 100, memory: 200 };
  const players = [{ name: "a", limits }, { name: "b" }];
  const game = {
    type: "game",
    index: 0,
    players: ["a", "b"],
    moves: ["1", "1", "1", "1"],
    scores: [1, 0],
    reason: "crash",
    evals: [{ depth: 4, nodes: 1000 }, null, { depth: 7, nodes: 3000 }, null],
    times: [50, 1, 150, 2],
    memory: [150, null],
  };
  const stdin = [{ type: "run", version: 1, game: "31", players }, game]
    .map((line) => `${JSON.stringify(line)}\n`).join("");
  const rows = (await output("report -", { stdin })).replace(/  +/g, "|");
  assert.ok(rows.includes("a|5.5|2,000|20,000|100 ms|150 ms|75%|40%|150 MiB|75%\n"), rows);
  assert.ok(rows.includes("b|-|-|-|1.5 ms|2 ms|-|-|-|-\n"), rows);
});

Deno.test("a bot's memory is seen from another thread", async () => {
  using folder = folderWith({
    "bot.ts": `const hoard = new Uint8Array(150 << 20).fill(1);
      export default () => ({ move: () => new Promise((go) => setTimeout(go, 300, hoard[0])) });`,
  });
  const bots = [`${folder.cwd}/bot.ts`, "script:moves=1/1/1/1/1/1/1/1"];
  const settings = { target: 9 };
  const [{ memory }] = await gamesOf({
    game: "31",
    bots,
    settings,
    record: "times",
    games: 2,
    jobs: 2,
  });
  assert.ok(memory![0]! > 150 && memory![1] === null, `${memory}`);
});
