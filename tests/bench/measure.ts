import { ROOT } from "../support/cli.ts";

export interface Cost {
  seconds: number;
  /** User and system time, children included. */
  cpu: number;
  peakMib: number;
}

/** The cost of one run, from GNU time. Its output is thrown away. */
function costOf(words: string[], cwd: string): Cost {
  const started = performance.now();
  const { success, stderr } = new Deno.Command("time", {
    args: ["-f", "%U %S %M", ...words],
    cwd,
    stdout: "null",
  }).outputSync();
  const seconds = (performance.now() - started) / 1000;
  const report = new TextDecoder().decode(stderr).trimEnd();
  if (!success) throw new Error(`${words.join(" ")} failed: ${report}`);
  const [user, system, kib] = report.split("\n").at(-1)!.split(" ").map(Number);
  return { seconds, cpu: user + system, peakMib: kib / 1024 };
}

/** Each command's fastest run. They take turns, so that a slow spell of the machine hits all. */
export function race(commands: string[][], runs = 5, cwd = ROOT): Cost[] {
  const rounds = Array.from({ length: runs }, () => commands.map((words) => costOf(words, cwd)));
  return rounds.reduce((best, round) =>
    best.map((cost, i) => round[i].seconds < cost.seconds ? round[i] : cost)
  );
}

export function measure(words: string[], runs = 3, cwd = ROOT): Cost {
  return race([words], runs, cwd)[0];
}

/** Compiles a C program from tests/`owner`/yardsticks into `folder`, and gives its path. */
export function yardstick(name: string, folder: string, owner = "bench"): string {
  const args = ["-O2", "-o", `${folder}/${name}`, `${ROOT}/tests/${owner}/yardsticks/${name}.c`];
  if (!new Deno.Command("cc", { args, stderr: "inherit" }).outputSync().success) {
    throw new Error(`Cannot compile ${name}.c`);
  }
  return `${folder}/${name}`;
}

/** Prints a figure beside its bound. A miss makes the benchmark exit with 1. */
export function report(
  what: string,
  figure: number,
  bound: { least?: number; most?: number } = {},
) {
  const { least = -Infinity, most = Infinity } = bound;
  const met = figure >= least && figure <= most;
  const wanted = least > -Infinity ? `at least ${least}` : most < Infinity ? `at most ${most}` : "";
  const shown = figure >= 1000 || Number.isInteger(figure)
    ? figure.toFixed(0)
    : figure.toPrecision(3);
  console.log(`${what}: ${shown}${wanted && ` (${wanted}${met ? "" : ": MISSED"})`}`);
  if (!met) Deno.exitCode = 1;
}
