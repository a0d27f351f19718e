import type { Bot } from "../core/bot.ts";
import { Fault } from "../core/fault.ts";
import type { Deal, Move, State } from "../core/game.ts";
import { keyOf } from "../core/rng.ts";
import { seedFor } from "../core/rules.ts";
import { checkMove } from "../players/check_move.ts";
import { Clock } from "../players/clock.ts";
import type { Entrant } from "../players/entry/entrant.ts";
import { openPlayer } from "../players/open_player.ts";
import type { Player, RunContext } from "../players/player.ts";

export interface Table extends RunContext {
  readonly seats: number;
  readonly deal?: Deal;
  readonly state: State;
}

/** A bot in one seat of a game whose moves may be taken back. It starts when first asked. */
export class BotSeat implements AsyncDisposable {
  readonly #clock: Clock;
  #player?: Player;
  #bot?: Bot;

  constructor(readonly entrant: Entrant, readonly seat: number, readonly table: Table) {
    this.#clock = new Clock(entrant.limits);
  }

  /** Its legal move, or a Fault. */
  async move(): Promise<Move> {
    const { state } = this.table;
    try {
      this.#bot ??= await this.#begin();
      const move = await this.#bot.move(state.view(this.seat), this.#clock.start());
      this.#clock.stop();
      checkMove(state, move);
      return move;
    } catch (error) {
      if (error instanceof Fault) state.confirmFault?.();
      throw error;
    }
  }

  /** A user's bot may remember the moves, so it begins again. A built-in one reads them afresh. */
  noteUndo(): void {
    if (this.entrant.source.kind !== "built-in") this.#bot = undefined;
  }

  async #begin(): Promise<Bot> {
    const { seat, table } = this, { rules, seed, seats, state } = table;
    this.#player ??= await openPlayer(this.entrant, table);
    const key = keyOf(seedFor(rules, seed, "bots"), "play", seat);
    const deal = table.deal && rules.game.chance!.conceal(table.deal, seat);
    return await this.#player.begin({
      seat,
      seats,
      key,
      round: 0,
      deal,
      state,
      clock: this.#clock,
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#player?.close?.(true);
  }
}
