/** From no weights to the shipped ones: rounds of self-play, fitting and gating. */

import { mapAtOnce } from "../../../../lib/core/map_at_once.ts";
import { seededRng } from "../../../../lib/core/rng.ts";
import { Thread } from "../../../../lib/core/thread.ts";
import type { Weights } from "../model.ts";
import { PARAMETERS } from "../parameters.ts";
import { blankWeights } from "./fit.ts";
import type { jobs } from "./jobs.ts";
import { rehearse } from "./rehearsal.ts";
import type { Round } from "./schedule.ts";
import { readWords, WorkFolder } from "./work_folder.ts";

// A job is small enough to lose to a kill. These sizes are part of the recipe, and the cores are not.
const GAMES_A_JOB = 500, PAIRS_A_JOB = 50, BATCHES_A_JOB = 4000;
const GATE_NODES = 500;
/** New weights have seen more games, so only a clear loss keeps them from playing the next round. */
const LEAST_SCORE = 0.46;

export interface RecipeOptions {
  readonly rounds: readonly Round[];
  readonly seed: string;
  readonly folder: string;
  readonly jobs: number;
  report(line: string): void;
}

type Worker = Thread<typeof jobs>;

/** `total` things in parts of at most `size`. */
function parts(total: number, size: number): { first: number; count: number }[] {
  return Array.from(
    { length: Math.ceil(total / size) },
    (_, part) => ({ first: part * size, count: Math.min(size, total - part * size) }),
  );
}

/**
 * In each round the champion plays games, while one thread fits weights to the rounds before.
 * Those weights then play the champion for its place.
 */
export async function runRecipe(options: RecipeOptions): Promise<Weights> {
  const { rounds, seed, report } = options;
  const folder = new WorkFolder(options.folder);
  await folder.insistOn(
    "run",
    [
      seed,
      PARAMETERS,
      GAMES_A_JOB,
      PAIRS_A_JOB,
      BATCHES_A_JOB,
      GATE_NODES,
      LEAST_SCORE,
      rehearse(),
    ],
    "a run of another seed, network, search or trainer",
  );
  const workers: Worker[] = Array.from(
    { length: options.jobs },
    () => new Thread(new URL("./jobs.ts", import.meta.url)),
  );
  using _ = { [Symbol.dispose]: () => workers.forEach((worker) => worker.terminate()) };
  const all = <T>(tasks: ((worker: Worker) => Promise<T>)[]): Promise<T[]> =>
    mapAtOnce(tasks, workers.length, (task, job) => task(workers[job]));

  let fitted = await folder.file(
      "blank",
      () => Int16Array.from(blankWeights(seededRng(seed, "blank"))),
    ),
    champion = fitted;
  const played: string[][] = [];
  for (const [number, round] of rounds.entries()) {
    const { games, nodes, batches, rate, window, pairs } = round;
    const name = `round-${number}`, learnt = played.slice(-window).flat();
    await folder.insistOn(name, round, `another round ${number} than the schedule's`);
    const fitting = async (worker: Worker): Promise<string> => {
      for (const { first: from, count } of parts(batches, BATCHES_A_JOB)) {
        fitted = await folder.file(`${name}-weights-${from + count}`, async () => {
          const schedule = { batches, rate, from, to: from + count };
          const result = await worker.call(
            "fit",
            fitted,
            learnt,
            schedule,
            `${seed} ${name} ${from}`,
          );
          const { positions, after: { value, policy } } = result.report;
          report(
            `Round ${number}: ${from + count} batches from ${positions} positions leave losses of ${
              value.toFixed(4)
            } and ${policy.toFixed(3)}`,
          );
          return result.words;
        });
      }
      return fitted;
    };
    const playing = parts(games, GAMES_A_JOB).map((part) => (worker: Worker) =>
      folder.file(
        `${name}-games-${part.first}`,
        () => worker.call("play", champion, { ...part, nodes, seed: `${seed} ${name}` }),
      )
    );
    played.push((await all([fitting, ...playing])).slice(1));
    if (batches === 0) continue;

    const results = await all(
      parts(pairs, PAIRS_A_JOB).map((part) => (worker: Worker) =>
        folder.file(`${name}-gate-${part.first}`, () =>
          worker.call("gate", fitted, champion, {
            ...part,
            nodes: GATE_NODES,
            seed: `${seed} ${name} gate`,
          }))
      ),
    );
    const score = results.flatMap((file) => [...readWords(file)]).reduce((sum, halves) =>
      sum + halves
    ) / (4 * pairs);
    if (score >= LEAST_SCORE) champion = fitted;
    report(
      `Round ${number}: the new weights score ${(100 * score).toFixed(1)}%, and are ${
        champion === fitted ? "taken" : "not taken"
      }`,
    );
  }
  return readWords(champion);
}
