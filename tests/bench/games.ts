// Random games through the real `simulate`, against playout.c; start-up; and scaling with jobs.
import { folderWith, HANPAN, ROOT } from "../support/cli.ts";
import { measure, report, yardstick } from "./measure.ts";

using folder = folderWith({ "empty.ts": "" });
const hanpan = (args: string, runs?: number) => measure([...HANPAN, ...args.split(" ")], runs);
const rateOf = (rule: string, games: number) =>
  games / hanpan(`simulate omok random random --rule ${rule} --games ${games} --jobs 1`, 2).seconds;

const inC = 2e6 / measure([yardstick("playout", folder.cwd), "2000000"], 2).seconds;
const freestyle = rateOf("freestyle", 2e6);
report("playout.c, games a second", inC);
report("freestyle, games a second", freestyle);
report("freestyle against playout.c", freestyle / inC, { least: 0.25 });
report("renju against freestyle", rateOf("renju", 3e5) / freestyle, { least: 0.1 });

const empty =
  measure([Deno.execPath(), "run", "--no-config", `${folder.cwd}/empty.ts`], 30).seconds;
const magic = measure([Deno.execPath(), "run", "-A", `${ROOT}/main.ts`, "magic", "3"], 30).seconds;
report("an empty script, ms", 1000 * empty);
report("magic 3 against an empty script", magic / empty, { most: 4 });

const thinking = "tournament omok master:nodes=5000 master:nodes=4000 --games 100 --seed 1 --jobs";
const [one, two] = [1, 2].map((jobs) => hanpan(`${thinking} ${jobs}`, 1).seconds);
report("two jobs against one, on bots that think", one / two, { least: 1.7 });
