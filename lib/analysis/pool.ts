import { type SentError, unpackError } from "../arena/worker_messages.ts";
import type { GameFile } from "../core/game.ts";
import type { Settings } from "../core/options.ts";
import { endWatch } from "../players/process/children.ts";
import type { Case, Judgement } from "./judges/judge.ts";
import { type JudgeRunner, LocalJudge, type Task } from "./judges/mod.ts";

/** A game's functions cannot be sent to a thread, so its name or its file is sent instead. */
export type ToWorker = Omit<Task, "game"> & {
  readonly game: Omit<Case, "rules">;
  readonly name: string | GameFile;
  readonly settings: Settings;
};
export type FromWorker = { readonly judgement: Judgement } | { readonly failure: SentError };

/** A runner on a thread of its own. */
class WorkerJudge implements JudgeRunner {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

  judge({ game: { rules, ...game }, ...task }: Task): Promise<Judgement> {
    return new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        "judgement" in data ? resolve(data.judgement) : reject(unpackError(data.failure));
      this.#worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
      const message: ToWorker = {
        ...task,
        game,
        name: rules.game.code?.file ?? rules.game.name,
        settings: rules.settings,
      };
      this.#worker.postMessage(message);
    });
  }

  close(): Promise<void> {
    return Promise.resolve(this.#worker.terminate());
  }
}

/** Shares games out among a number of runners, each of which takes the next when it is free. */
export class JudgePool implements AsyncDisposable {
  readonly #runners: readonly JudgeRunner[];
  readonly #idle: JudgeRunner[];
  readonly #waiting: ((runner: JudgeRunner) => void)[] = [];

  /** A bot with a process of its own needs no thread to think beside the others. */
  constructor(jobs: number, needsThreads: boolean) {
    const Runner = needsThreads && jobs > 1 ? WorkerJudge : LocalJudge;
    this.#runners = Array.from({ length: jobs }, () => new Runner());
    this.#idle = [...this.#runners];
  }

  async judge(task: Task): Promise<Judgement> {
    const runner = this.#idle.pop() ??
      await new Promise<JudgeRunner>((resolve) => this.#waiting.push(resolve));
    try {
      return await runner.judge(task);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(runner);
      else this.#idle.push(runner);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#waiting.length = 0;
    await Promise.all(this.#runners.map((runner) => runner.close()));
    await endWatch();
  }
}
