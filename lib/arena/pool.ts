import { endWatch } from "../players/process/children.ts";
import { type Batch, BATCH_MS, type GameRunner, LocalRunner } from "./game_runner.ts";
import { type Plan, runsInChild } from "./plan.ts";
import { Schedule } from "./schedule.ts";
import { WorkerRunner } from "./worker_runner.ts";

export interface PoolOptions {
  readonly wantsLines: boolean;
  /** The first position to play. */
  readonly from?: number;
}

/** Shared among the runners, so that a large league on many cores does not fill the memory. */
const MAX_PROCESSES = 128;
/** While one slow game holds up the output, the other runners run ahead by no more than this. */
const MAX_WAITING_CHARACTERS = 2 << 20;
const MAX_GAMES_A_BATCH = 1 << 20;
/** Longer texts outlive V8's quick collections, and every thread's heap then swells. */
const BATCH_CHARACTERS = 1 << 16;

function staysOnThisThread(plan: Plan, games: number): boolean {
  if (plan.entrants.some(({ source }) => source.kind === "function")) return true;
  if (plan.trust) return false;
  // Bots in child processes leave this thread free to handle Ctrl-C. A single game between
  // built-in bots needs no handler.
  const children = plan.entrants.filter((entrant) => runsInChild(entrant, plan)).length;
  return children === 0
    ? games === 1
    : children === plan.entrants.length && Math.min(games, plan.jobs) === 1;
}

/** Plays a plan's games on several runners, and gives them back in schedule order. */
export class Pool implements AsyncDisposable {
  static readonly #open = new Set<Pool>();
  /** How many games the plan holds, those before `from` included. */
  readonly length: number;
  readonly #newRunner: () => GameRunner;
  readonly #maxRunners: number;
  readonly #runners: GameRunner[] = [];
  /** Ranges of positions that no runner has taken, earliest first. */
  readonly #untaken: { start: number; end: number }[] = [];
  readonly #waiting = new Map<number, Batch>();
  #waitingCharacters = 0;
  #next: number;
  #failure?: { error: unknown };
  #change = Promise.withResolvers<void>();
  #closing?: Promise<void>;

  constructor(plan: Plan, { wantsLines, from = 0 }: PoolOptions) {
    this.length = new Schedule(plan).length;
    this.#next = from;
    const games = this.length - from;
    const isLocal = staysOnThisThread(plan, games);
    this.#maxRunners = Math.min(isLocal ? 1 : plan.jobs, games);
    const options = { wantsLines, maxProcesses: Math.floor(MAX_PROCESSES / this.#maxRunners) };
    this.#newRunner = () =>
      isLocal ? new LocalRunner(plan, options) : new WorkerRunner(plan, options);
    if (games > 0) this.#untaken.push({ start: from, end: this.length });
    Pool.#open.add(this);
  }

  /** Stops all play, for a program about to exit. Nothing more comes out of any pool. */
  static async closeAll(): Promise<void> {
    await Promise.all([...Pool.#open].map((pool) => pool[Symbol.asyncDispose]()));
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Batch> {
    while (this.#runners.length < this.#maxRunners && this.#untaken.length > 0) {
      const runner = this.#newRunner();
      this.#runners.push(runner);
      this.#drive(runner).catch((error) => {
        this.#failure ??= { error };
        this.#notify();
      });
    }
    while (this.#next < this.length) {
      const batch = this.#closing ? undefined : this.#waiting.get(this.#next);
      if (!batch) {
        if (this.#failure && !this.#closing) throw this.#failure.error;
        await this.#change.promise;
        continue;
      }
      this.#waiting.delete(this.#next);
      this.#waitingCharacters -= batch.text.length;
      this.#next += batch.count;
      this.#notify();
      yield batch;
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    Pool.#open.delete(this);
    return this.#closing ??= Promise.all(this.#runners.map((runner) => runner.close())).then(
      endWatch,
    );
  }

  #notify(): void {
    this.#change.resolve();
    this.#change = Promise.withResolvers();
  }

  /** Keeps one runner busy, with batches that grow to about `BATCH_MS` or `BATCH_CHARACTERS`. */
  async #drive(runner: GameRunner): Promise<void> {
    let size = 1;
    while (!this.#closing && this.#next < this.length) {
      const run = this.#untaken.at(0);
      const isTooFarAhead = this.#waitingCharacters > MAX_WAITING_CHARACTERS;
      if (!run || isTooFarAhead && run.start > this.#next) {
        await this.#change.promise;
        continue;
      }
      const { start } = run;
      const end = run.start = Math.min(run.end, start + size);
      if (run.start === run.end) this.#untaken.shift();
      const began = performance.now();
      const batch = await runner.play(start, end - start);
      const fullness = Math.max(
        (performance.now() - began) / BATCH_MS,
        batch.text.length / BATCH_CHARACTERS,
      );
      size = Math.max(
        1,
        Math.min(Math.floor(batch.count / fullness), 4 * size, MAX_GAMES_A_BATCH),
      );
      if (start + batch.count < end) {
        this.#untaken.push({ start: start + batch.count, end });
        this.#untaken.sort((a, b) => a.start - b.start);
      }
      this.#waiting.set(start, batch);
      this.#waitingCharacters += batch.text.length;
      this.#notify();
    }
  }
}
