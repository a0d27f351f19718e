import { InputError } from "../core/input_error.ts";
import { recordChild, signalGroup } from "../players/process/children.ts";
import { Heartbeat } from "../players/module/heartbeat.ts";
import type { Batch, GameRunner, RunnerOptions } from "./game_runner.ts";
import { type Plan, runsInChild } from "./plan.ts";
import type { Work } from "./work_queue.ts";
import type { GameWatcher } from "./stuck_game.ts";
import { type FromWorker, type ToWorker, unpackError } from "./worker_messages.ts";

const CHECK_MS = 500;
/** Longer than a bot is given to leave. A worker that takes longer is deep in a search. */
const CLOSING_MS = 1500;

/** A runner on a thread of its own. */
export class WorkerRunner implements GameRunner {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #closed = Promise.withResolvers<void>();
  readonly #children = new Set<number>();
  readonly #hasChildren: boolean;
  readonly #stuckCheck?: ReturnType<typeof setInterval>;
  readonly #plan: Plan;
  #gameWatcher?: GameWatcher;
  #batch?: PromiseWithResolvers<Batch>;

  constructor(plan: Plan, options: RunnerOptions) {
    this.#plan = plan;
    const heartbeat = new Heartbeat();
    this.#hasChildren = plan.entrants.some((entrant) => runsInChild(entrant, plan));
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#batch?.reject(new Error(event.message));
    };
    const { rules: { game, settings }, warn: _, ...rest } = plan;
    this.#send({
      plan: { ...rest, game: game.code?.file ?? game.name, settings },
      options,
      heartbeat: heartbeat.cells,
    });
    if (!plan.trust && !game.code) return;
    this.#stuckCheck = setInterval(() => {
      const stuckGame = this.#gameWatcher?.error();
      if (stuckGame) return this.#batch?.reject(stuckGame);
      // A call into the game has a limit of its own, and is no bot's fault.
      if (!plan.trust || !heartbeat.isStuck() || this.#gameWatcher?.isInCall) return;
      this.#batch?.reject(
        new InputError(
          "A trusted bot has not returned, and in this process it cannot be stopped. " +
            "Leave out --trust, and it loses that game instead",
        ),
      );
    }, CHECK_MS);
  }

  play(work: Work): Promise<Batch> {
    this.#batch = Promise.withResolvers();
    this.#send({ work });
    return this.#batch.promise;
  }

  async close(): Promise<void> {
    clearInterval(this.#stuckCheck);
    if (this.#hasChildren) {
      this.#send({ close: true });
      const timer = setTimeout(this.#closed.resolve, CLOSING_MS);
      await this.#closed.promise;
      clearTimeout(timer);
    }
    this.#worker.terminate();
    for (const pid of this.#children) {
      signalGroup(pid, "SIGKILL");
      this.#receive({ child: { ended: pid } });
    }
  }

  async #watchGame(notes: Float64Array): Promise<void> {
    this.#gameWatcher = new (await import("./stuck_game.ts")).GameWatcher(this.#plan, notes);
  }

  #send(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #receive(message: FromWorker): void {
    if ("batch" in message) this.#batch?.resolve(message.batch);
    else if ("failure" in message) this.#batch?.reject(unpackError(message.failure));
    else if ("gameCalls" in message) this.#watchGame(message.gameCalls);
    else if ("closed" in message) this.#closed.resolve();
    else {
      const { child } = message;
      if ("started" in child) this.#children.add(child.started);
      else this.#children.delete(child.ended);
      try {
        recordChild(child, (pid) => this.#send({ overMemory: pid }));
      } catch (error) {
        this.#batch?.reject(error);
      }
    }
  }
}
