import type { Bot } from "../core/bot.ts";
import { Fault } from "../core/fault.ts";
import type { Move, State } from "../core/game.ts";
import type { Settings } from "../core/options.ts";
import { keyOf } from "../core/rng.ts";
import type { Swap2Answer } from "../core/swap2.ts";
import { askSwap2 } from "./ask_swap2.ts";
import { checkMove } from "./check_move.ts";
import { Clock, type MoveLimits } from "./clock.ts";
import type { Log, Player } from "./player.ts";

/** One bot, asked for moves in two-seat positions that someone else keeps. */
export class BotSession {
  readonly #player: Player;
  readonly #seed: string;
  readonly #log?: Log;
  readonly #clock = new Clock({});
  #games = 0;
  /** `start` names the seat and settings that it was set up for. `last` is its last answer. */
  #game?: { readonly start: string; readonly bot: Bot; last?: { state: State; moves: string } };

  constructor(player: Player, seed: string, log?: Log) {
    this.#player = player;
    this.#seed = seed;
    this.#log = log;
  }

  /**
   * Sets the bot up to move in `state`, and says whether that was needed. It is not if `state` is
   * the one last asked about, with the answer played since, or if a like setup is still unused.
   */
  async setUp(state: State, settings?: Settings): Promise<boolean> {
    const seat = state.toMove, start = JSON.stringify([seat, settings]), last = this.#game?.last;
    const isReady = last
      ? last.state === state && `${state.history},`.startsWith(last.moves)
      : this.#game?.start === start;
    if (isReady) return false;
    const [key, round] = [keyOf(this.#seed, "solo", seat), this.#games];
    const seating = { seat, seats: 2, key, round, settings, state, clock: this.#clock };
    const bot = await this.#stoppingOnError(
      state,
      () => this.#player.begin({ ...seating, log: this.#log }),
    );
    this.#game = { start, bot };
    return true;
  }

  /** The bot's legal move, or a Fault. Call `setUp` first. */
  ask(state: State, limits: MoveLimits): Promise<Move> {
    const game = this.#game!, clock = this.#clock;
    if (!game.last) this.#games++;
    clock.setLimits(limits);
    return this.#stoppingOnError(state, async () => {
      const move = await game.bot.move(state.view(state.toMove), clock.start());
      clock.stop();
      checkMove(state, move);
      game.last = { state, moves: `${[...state.history, move]},` };
      return move;
    });
  }

  /** The bot's part in a swap2 exchange, played on `state`, if it gives one. Call `setUp` first. */
  async askSwap2(state: State, limits: MoveLimits): Promise<Swap2Answer | undefined> {
    const { bot } = this.#game!;
    // Its colour may change, so its next move needs another setup.
    this.#game = undefined;
    this.#games++;
    this.#clock.setLimits(limits);
    return await this.#stoppingOnError(state, () => askSwap2(bot, state, this.#clock));
  }

  async #stoppingOnError<T>(state: State, call: () => T | Promise<T>): Promise<T> {
    try {
      return await call();
    } catch (error) {
      this.#game = undefined;
      await this.#player.stop?.(false);
      if (error instanceof Fault) state.confirmFault?.();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#player.close?.(true);
  }
}
