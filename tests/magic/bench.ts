// deno run -A --lock=tests/deno.lock tests/magic/bench.ts [write] [verify] [list] [complete] [harder]
// With no names, it runs all but `harder`.
import { completeSquare } from "../../lib/magic/complete.ts";
import { assertSolves, blanked } from "./support.ts";
import { HANPAN } from "../support/cli.ts";
import { measure, race, report, yardstick } from "../bench/measure.ts";

const magic = (words: string) => [...HANPAN, "magic", ...words.split(" ")];
const shell = (script: string, words: string[]) => ["bash", "-c", script, "bash", ...words];

function write(folder: string) {
  const others = ["5000 --format csv", "5002 --format csv", "5001", "5001 --seed 1"];
  const [{ cpu: plain }, { cpu: tuned }, csv, ...costs] = race([
    ...["magic_printf", "magic_tuned"].map((name) => [yardstick(name, folder, "magic"), "5001"]),
    ...["5001 --format csv", ...others].map(magic),
  ]);
  report("magic 5001 as CSV, times as fast as magic_printf.c", plain / csv.cpu, { least: 4 });
  report("magic 5001 as CSV, times as fast as magic_tuned.c", tuned / csv.cpu);
  report("magic 5001 as CSV, peak MiB", csv.peakMib, { most: 100 });
  for (const [i, words] of others.entries()) {
    report(`magic ${words}, times magic_printf.c`, plain / costs[i].cpu, { least: 4 });
  }
  // The first 250 MB have cells of every length up to the longest.
  const start = measure(shell('"$@" | head -c 250000000', magic("199999 --format csv")));
  report("magic 199999 as CSV, MB a second through a pipe", 250 / start.seconds);
  report("magic 199999 as CSV, peak MiB", start.peakMib, { most: 100 });
}

function verify() {
  const script = '"$@" magic 5001 --format csv | "$@" magic verify -';
  const { seconds, peakMib } = measure(shell(script, HANPAN), 2);
  report("magic 5001 | magic verify, seconds", seconds);
  report("magic 5001 | magic verify, peak MiB", peakMib, { most: 200 });
}

function list() {
  report("magic list 4, seconds", measure(magic("list 4")).seconds, { most: 1.5 });
}

function completeSeeded(order: number, puzzles: number, bound = {}) {
  const seconds = Array.from({ length: puzzles }, (_, seed) => {
    const puzzle = blanked(order, 0.6, seed), started = performance.now();
    const { rows } = completeSquare(puzzle), elapsed = (performance.now() - started) / 1000;
    if (rows) assertSolves(rows, puzzle);
    return rows ? elapsed : Infinity;
  }).sort((a, b) => a - b);
  const share = (most: number) => 100 * seconds.filter((time) => time <= most).length / puzzles;
  const what = `${puzzles} puzzles of order ${order}, 60% blank`;
  report(`${what}, % done in 2 seconds`, share(2), bound);
  report(`${what}, % done within the default limit`, share(Number.MAX_VALUE));
  report(`${what}, median seconds`, seconds[puzzles >> 1]);
}

const PARTS = {
  write,
  verify,
  list,
  complete: () => [4, 5, 6].forEach((order) => completeSeeded(order, 100, { least: 95 })),
  harder: () => [7, 8, 9, 10, 12, 20].forEach((order) => completeSeeded(order, 20)),
};

const folder = Deno.makeTempDirSync();
try {
  for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(PARTS).slice(0, -1)) {
    PARTS[name as keyof typeof PARTS](folder);
  }
} finally {
  Deno.removeSync(folder, { recursive: true });
}
