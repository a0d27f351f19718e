// What it costs to run outside bots. Usage: manager.ts PATH_TO_C_GOMOKU_CLI
import { folderWith, HANPAN } from "../support/cli.ts";
import { race, report, yardstick } from "./measure.ts";

using folder = folderWith();
const engine = yardstick("instant_engine", folder.cwd);
const playing = (
  bots: string[],
  rest: string,
) => [...HANPAN, "tournament", "omok", ...bots, ...rest.split(" ")];

const peer = [
  Deno.realPathSync(Deno.args[0]),
  ...[1, 2].flatMap((seed) => ["-engine", `cmd=${engine} ${seed}`, `name=${seed}`]),
  ..."-each tc=0/5 -rule 0 -boardsize 15 -games 1000 -concurrency 1".split(" "),
];
const own = playing(
  [`exec:${engine} 1`, `exec:${engine} 2`],
  "--games 1000 --jobs 1 --move-time 5000",
);
const [theirs, ours] = race([peer, own], 7, folder.cwd).map(({ cpu }) => cpu);
report("c-gomoku-cli, CPU seconds for 1,000 games", theirs);
report("hanpan, CPU seconds for 1,000 games", ours);
report("hanpan against c-gomoku-cli", ours / theirs, { most: 1.5 });
