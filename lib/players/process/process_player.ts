import type { Bot } from "../../core/bot.ts";
import { Fault } from "../../core/fault.ts";
import { BotProcess, type Launch } from "./bot_process.ts";
import type { Log, Player, Seating } from "../player.ts";

const FAREWELL_MS = 1000;

/** One way of talking to a bot's process. */
export interface Protocol {
  readonly launch: Launch;
  /** Whether a process that will not begin a second game is quietly replaced. */
  readonly replacesSpent: boolean;
  /** Sent before its input is closed. */
  readonly farewell?: string;
  /** Waits until a new process is able to play. */
  greet(process: BotProcess): Promise<void>;
  /** Asks a greeted process, once a run, about itself. Throws a Fault if it refuses the game. */
  interview?(process: BotProcess): Promise<string | undefined>;
  begin(process: BotProcess, seating: Seating, isReused: boolean): Promise<Bot>;
}

/** A bot in a process of its own, which is kept from game to game. */
export class ProcessPlayer implements Player {
  readonly #protocol: Protocol;
  #process?: BotProcess;
  #stopped?: Promise<void>;
  #isRetired = false;

  constructor(protocol: Protocol) {
    this.#protocol = protocol;
  }

  async probe(log?: Log): Promise<string | undefined> {
    try {
      const process = await this.#start(log);
      return await this.#protocol.interview?.(process);
    } finally {
      await this.stop(false);
    }
  }

  async begin(seating: Seating): Promise<Bot> {
    const protocol = this.#protocol;
    if (this.#process && !this.#process.hasFailed) {
      this.#process.log = seating.log;
      try {
        return await protocol.begin(this.#process, seating, true);
      } catch (error) {
        if (!(error instanceof Fault && protocol.replacesSpent)) throw error;
      }
    }
    await this.stop(false);
    return await protocol.begin(await this.#start(seating.log), seating, false);
  }

  async stop(politely: boolean): Promise<void> {
    const process = this.#process;
    this.#process = undefined;
    if (politely && this.#protocol.farewell) process?.send(this.#protocol.farewell);
    if (process) this.#stopped = process.stop(politely ? FAREWELL_MS : 0);
    await this.#stopped;
  }

  retire(politely: boolean): Promise<void> {
    this.#isRetired = true;
    return this.stop(politely);
  }

  async #start(log?: Log): Promise<BotProcess> {
    if (this.#isRetired) throw new Fault("crash", "was stopped");
    const process = this.#process = new BotProcess(this.#protocol.launch, log);
    await this.#protocol.greet(process);
    return process;
  }
}
