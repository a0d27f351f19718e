// What a game costs as a league grows, and what a sandboxed module costs beside a program.
import { folderWith, HANPAN } from "../support/cli.ts";
import { race, report, yardstick } from "./measure.ts";

const MODULE = "export default ({ rng }) => ({ move: (view) => view.randomMove(rng) });";
using folder = folderWith({ "a/bot.ts": MODULE, "b/bot.ts": MODULE });
const engine = yardstick("instant_engine", folder.cwd);
const programs = (count: number) =>
  Array.from({ length: count }, (_, bot) => `b${bot}=exec:${engine} ${bot + 1}`);
const playing = (
  bots: string[],
  rest: string,
) => [...HANPAN, "tournament", "omok", ...bots, ...rest.split(" ")];
const cpuOf = (commands: string[][], runs: number) =>
  race(commands, runs, folder.cwd).map(({ cpu }) => cpu);

// The games are short, so that starting processes would show.
for (const jobs of [2, 8]) {
  const short = `--max-moves 9 --jobs ${jobs}`;
  const [few, many] = cpuOf([
    playing(programs(10), `${short} --games 884`),
    playing(programs(200), `${short} --games 2`),
  ], 1);
  report(`10 programs, ${jobs} jobs, microseconds of CPU a game`, 1e6 * few / (45 * 884));
  report(`200 programs against 10, ${jobs} jobs`, many / 39_800 / (few / (45 * 884)), { most: 2 });
}

const pair = "--games 4000 --jobs 1";
const [program, module] = cpuOf([
  playing(programs(2), pair),
  playing(["a/bot.ts", "b/bot.ts"], pair),
], 2);
report("two programs, microseconds of CPU a game", 1e6 * program / 4000);
report("two sandboxed modules against two programs", module / program, { most: 1.3 });
