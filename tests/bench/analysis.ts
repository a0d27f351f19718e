// deno run -A --lock=tests/deno.lock tests/bench/analysis.ts [games]
// The CPU of `analyze` against `master` playing as many moves, and what `--record` adds to a run.
import { folderWith, HANPAN, parseLines, ROOT } from "../support/cli.ts";
import { measure, race, report } from "./measure.ts";

const games = Number(Deno.args[0] ?? 20);
using folder = folderWith();
const hanpan = (words: string) => [...HANPAN, ...`${words} --jobs 1`.split(" ")];

/** Plays a run into `file`, and gives its CPU and the moves that its bots made. */
function play(bots: string, count: number, file: string) {
  const words = hanpan(`tournament omok ${bots} --games ${count} --seed 1 -o ${file}`);
  const { cpu } = measure(words, 1, folder.cwd);
  const played = parseLines(folder.read(file)).slice(1);
  return { cpu, moves: played.reduce((sum, game) => sum + game.moves.length - game.opening, 0) };
}

const master = play("a=master b=master", games, "master.jsonl");
const RUNS = {
  "master.jsonl": master,
  "levels.jsonl": play("master:level=5 master:level=3", 2 * games, "levels.jsonl"),
  "weak.jsonl": play(`${ROOT}/bots/examples/omok.ts greedy`, 4 * games, "weak.jsonl"),
};
for (const [file, { moves }] of Object.entries(RUNS)) {
  const { cpu } = measure(hanpan(`analyze ${file} --format json`), 1, folder.cwd);
  const ratio = cpu / moves / (master.cpu / master.moves);
  report(`analyze ${file}: CPU a move over master's`, ratio, { most: 2 });
}

const RECORDED = {
  "master at level 6": `omok a=master:level=6 b=master:level=6 -n ${10 * games}`,
  "greedy": `omok a=greedy b=greedy -n ${300 * games}`,
  "a module in 31": `31 ${ROOT}/bots/examples/thirty_one.ts random -n ${200 * games}`,
};
for (const [name, run] of Object.entries(RECORDED)) {
  const words = hanpan(`tournament ${run} --seed 1 -o run.jsonl --force`);
  const [plain, recorded] = race([words, [...words, "--record", "evals,times"]], 3, folder.cwd);
  report(`--record, ${name}: CPU over the plain run's`, recorded.cpu / plain.cpu, { most: 1.1 });
}
