import { shortageOf } from "../core/resource_error.ts";
import { endWatch } from "../players/process/children.ts";
import { type Capacity, capacityFor } from "./capacity.ts";
import { type Batch, BATCH_MS, type GameRunner, LocalRunner } from "./game_runner.ts";
import type { Plan } from "./plan.ts";
import { Schedule } from "./schedule.ts";
import { WorkerRunner } from "./worker_runner.ts";

export interface PoolOptions {
  readonly wantsLines: boolean;
  /** The first position to play. */
  readonly from?: number;
}

/** While one slow game holds up the output, the other runners run ahead by no more than this. */
const MAX_WAITING_CHARACTERS = 2 << 20;
const MAX_GAMES_A_BATCH = 1 << 20;
/** Longer texts outlive V8's quick collections, and every thread's heap then swells. */
const BATCH_CHARACTERS = 1 << 16;

/** Plays a plan's games on several runners, and gives them back in schedule order. */
export class Pool implements AsyncDisposable {
  static readonly #open = new Set<Pool>();
  /** How many games the plan holds, those before `from` included. */
  readonly length: number;
  readonly #plan: Plan;
  readonly #wantsLines: boolean;
  #capacity: Capacity;
  /** Those that are playing or closing. */
  readonly #runners = new Set<GameRunner>();
  /** Ranges of positions that no runner has taken, earliest first. */
  readonly #untaken: { start: number; end: number }[] = [];
  readonly #waiting = new Map<number, Batch>();
  #waitingCharacters = 0;
  #next: number;
  #failure?: { error: unknown };
  #change = Promise.withResolvers<void>();
  #closing?: Promise<void>;

  constructor(plan: Plan, { wantsLines, from = 0 }: PoolOptions) {
    const { length, lineUps } = new Schedule(plan);
    this.length = length;
    this.#plan = plan;
    this.#wantsLines = wantsLines;
    this.#next = from;
    this.#capacity = capacityFor(plan, length - from, lineUps[0].length);
    if (from < length) this.#untaken.push({ start: from, end: length });
    Pool.#open.add(this);
  }

  /** Stops all play, for a program about to exit. Nothing more comes out of any pool. */
  static async closeAll(): Promise<void> {
    await Promise.all([...Pool.#open].map((pool) => pool[Symbol.asyncDispose]()));
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Batch> {
    const jobs = Math.max(1, this.#capacity.workers);
    for (let job = 0; job < jobs && this.#untaken.length > 0; job++) this.#startJob();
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
    return this.#closing ??= Promise.all([...this.#runners].map((runner) => runner.close())).then(
      endWatch,
    );
  }

  #notify(): void {
    this.#change.resolve();
    this.#change = Promise.withResolvers();
  }

  #startJob(): void {
    this.#runJob().catch((error) => {
      this.#failure ??= { error };
      this.#notify();
    });
  }

  /** When the machine runs short a job gives up, and the last one tries again with no spare process. */
  async #runJob(): Promise<void> {
    const { workers, maxProcesses } = this.#capacity;
    const options = { wantsLines: this.#wantsLines, maxProcesses };
    let runner: GameRunner | undefined;
    try {
      runner = new (workers === 0 ? LocalRunner : WorkerRunner)(this.#plan, options);
      this.#runners.add(runner);
      await this.#drive(runner);
    } catch (error) {
      const shortage = shortageOf(error);
      if (!shortage) throw error;
      await runner?.close();
      this.#runners.delete(runner!);
      if (this.#runners.size > 0 || this.#closing) return this.#notify();
      if (workers <= 1 && maxProcesses === 0) throw shortage;
      this.#capacity = { workers: Math.min(workers, 1), maxProcesses: 0 };
      this.#startJob();
    }
  }

  #putBack(start: number, end: number): void {
    if (start === end) return;
    this.#untaken.push({ start, end });
    this.#untaken.sort((a, b) => a.start - b.start);
  }

  /** Keeps one runner busy, with batches that grow to about `BATCH_MS` or `BATCH_CHARACTERS`. */
  async #drive(runner: GameRunner): Promise<void> {
    let size = 1;
    while (!this.#closing && !this.#failure && this.#next < this.length) {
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
      const batch = await runner.play(start, end - start).catch((error) => {
        this.#putBack(start, end);
        throw error;
      });
      const fullness = Math.max(
        (performance.now() - began) / BATCH_MS,
        batch.text.length / BATCH_CHARACTERS,
      );
      size = Math.max(
        1,
        Math.min(Math.floor(batch.count / fullness), 4 * size, MAX_GAMES_A_BATCH),
      );
      this.#putBack(start + batch.count, end);
      this.#waiting.set(start, batch);
      this.#waitingCharacters += batch.text.length;
      this.#notify();
    }
  }
}
