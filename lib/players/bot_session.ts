import type { Bot } from "../core/bot.ts";
import type { Move, State } from "../core/game.ts";
import { keyOf } from "../core/rng.ts";
import { checkMove } from "./check_move.ts";
import { Clock } from "./clock.ts";
import type { BotLimits } from "./limits.ts";
import type { Log, Player } from "./player.ts";

/** One bot, asked for moves in two-seat positions that someone else keeps. */
export class BotSession {
  readonly #player: Player;
  readonly #seed: string;
  readonly #log?: Log;
  readonly #clock = new Clock({});
  #games = 0;
  #game?: { readonly state: State; readonly bot: Bot; moves: string };

  constructor(player: Player, seed: string, log?: Log) {
    this.#player = player;
    this.#seed = seed;
    this.#log = log;
  }

  /**
   * The bot's legal move, or a Fault. It is set up anew unless `state` is the one last asked about,
   * with its answer played since.
   */
  async ask(state: State, limits: BotLimits): Promise<Move> {
    const seat = state.toMove, clock = this.#clock;
    clock.setLimits(limits);
    try {
      if (this.#game?.state !== state || !`${state.history},`.startsWith(this.#game.moves)) {
        const [key, round] = [keyOf(this.#seed, "solo", seat), this.#games++];
        const bot = await this.#player.begin({
          seat,
          seats: 2,
          key,
          round,
          state,
          clock,
          log: this.#log,
        });
        this.#game = { state, bot, moves: "" };
      }
      const move = await this.#game.bot.move(state.view(seat), clock.start());
      clock.stop();
      checkMove(state, move);
      this.#game.moves = `${[...state.history, move]},`;
      return move;
    } catch (error) {
      this.#game = undefined;
      await this.#player.stop?.(false);
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#player.close?.(true);
  }
}
