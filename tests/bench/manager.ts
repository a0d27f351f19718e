// What it costs to run outside bots. Usage: manager.ts PATH_TO_C_GOMOKU_CLI
import { folderWith, HANPAN } from "../support/cli.ts";
import { measure, report, yardstick } from "./measure.ts";

using folder = folderWith({
  "bot.ts": "export default ({ rng }) => ({ move: (view) => view.randomMove(rng) });",
});
const engine = yardstick("instant_engine", folder.cwd);
const cpuOf = (words: string[]) => measure(words, 3, folder.cwd).cpu;
const playing = (
  bots: string[],
  rest: string,
) => [...HANPAN, "tournament", "omok", ...bots, ...rest.split(" ")];

const theirs = cpuOf([
  Deno.realPathSync(Deno.args[0]),
  ...[
    "-each",
    "tc=0/5",
    "-engine",
    `cmd=${engine} 1`,
    "name=a",
    "-engine",
    `cmd=${engine} 2`,
    "name=b",
  ],
  ..."-rule 0 -boardsize 15 -games 1000 -concurrency 1".split(" "),
]);
const ours = cpuOf(
  playing([`exec:${engine} 1`, `exec:${engine} 2`], "--games 1000 --jobs 1 --move-time 5000"),
);
report("c-gomoku-cli, CPU seconds for 1,000 games", theirs);
report("hanpan, CPU seconds for 1,000 games", ours);
report("hanpan against c-gomoku-cli", ours / theirs, { most: 1.5 });

for (const flags of ["--games 1000 --jobs 1", "--games 1000 --jobs 1 --trust"]) {
  report(`two modules, CPU seconds, ${flags}`, cpuOf(playing(["bot.ts", "bot.ts"], flags)));
}
