import { Pool } from "../arena/pool.ts";
import { MAX_GAMES, type PlayOptions, resolvePlan } from "../arena/options.ts";
import { type BenchmarkModule, type Features, loadFeatureFile } from "../command/feature.ts";
import { seededRng } from "../core/rng.ts";
import { RULE_NAMES } from "../games/omok/rules.ts";
import { GAMES } from "../games/registry.ts";

export interface Figure {
  readonly name: string;
  readonly value: number;
  /** A rate, in which more is faster, or `ms`, in which less is. */
  readonly unit: string;
}

export interface Benchmark {
  readonly name: string;
  measure(ms: number): Promise<Omit<Figure, "name">>;
}

/** Measures the machine and nothing that hanpan does, so that figures can be compared across machines. */
export const YARDSTICK = "yardstick";
const SLICES = 5;

/** The best of several tries, since a busy machine only ever slows one down. */
function bestWithin(ms: number, rate: () => number): number {
  const end = performance.now() + ms;
  let best = 0;
  do best = Math.max(best, rate()); while (performance.now() < end);
  return best;
}

function sortsPerSecond(): number {
  const numbers = seededRng(YARDSTICK).shuffled(Array(20_000).keys());
  const started = performance.now();
  numbers.sort((a, b) => a - b);
  return 1000 / (performance.now() - started);
}

/** Games a second through the real pool, in each slice of the time once the runners have started. */
async function ratesOf(options: PlayOptions, ms: number): Promise<number[]> {
  const plan = { ...resolvePlan({ seed: "bench", ...options }), games: MAX_GAMES };
  await using pool = new Pool(plan, { wantsLines: false });
  const rates: number[] = [];
  let [started, games] = [NaN, 0];
  for await (const { count } of pool) {
    const now = performance.now();
    games += count;
    if (now - started < ms / SLICES) continue;
    if (!Number.isNaN(started)) rates.push(1000 * games / (now - started));
    if (rates.length === SLICES) break;
    [started, games] = [now, 0];
  }
  return rates;
}

function randomGames(name: string, game: string, settings = {}): Benchmark {
  const options = { game, bots: ["random", "random"], settings, jobs: 1 };
  return {
    name,
    measure: async (ms) => ({ value: Math.max(...await ratesOf(options, ms)), unit: "games/s" }),
  };
}

/** Jobs finish out of order, so one slice can look too fast. This takes the mean, once they are warm. */
function scaling(jobs: number): Benchmark {
  const options = { game: "omok", bots: ["greedy", "greedy"], jobs };
  async function measure(ms: number): ReturnType<Benchmark["measure"]> {
    const warm = (await ratesOf(options, 2 * ms)).slice(2);
    return { value: warm.reduce((sum, rate) => sum + rate) / warm.length, unit: "games/s" };
  }
  return { name: `jobs/${jobs}`, measure };
}

/** One job, then doubling up to every core. */
function jobCounts(): number[] {
  const cores = navigator.hardwareConcurrency, counts: number[] = [];
  for (let jobs = 1; jobs < cores; jobs *= 2) counts.push(jobs);
  return [...counts, cores];
}

function timed(name: string, load: () => Promise<BenchmarkModule>): Benchmark {
  return {
    name,
    async measure(ms) {
      const { unit, measure } = await load();
      return { value: bestWithin(ms, measure), unit };
    },
  };
}

export function allBenchmarks(features: Features): Benchmark[] {
  return [
    timed(YARDSTICK, () => Promise.resolve({ unit: "sorts/s", measure: sortsPerSecond })),
    ...GAMES.flatMap(({ name }) =>
      name === "omok"
        ? RULE_NAMES.map((rule) => randomGames(`games/omok/${rule}`, name, { rule }))
        : randomGames(`games/${name}`, name)
    ),
    {
      name: "master",
      async measure(ms) {
        const { measureNodeRate } = await import("../../bots/omok/master/speed.ts");
        return { value: await measureNodeRate(ms), unit: "nodes/s" };
      },
    },
    ...Object.entries(features).flatMap(([name, { benchmark }]) =>
      benchmark ? timed(name, () => loadFeatureFile(benchmark)) : []
    ),
    ...jobCounts().map(scaling),
  ];
}
