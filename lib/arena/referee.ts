import type { Bot, Setup } from "../core/bot.ts";
import { Fault } from "../core/fault.ts";
import type { Deal, Move, State, View } from "../core/game.ts";
import { faultScores, type GameResult } from "../core/record.ts";
import type { Key } from "../core/rng.ts";
import type { Rules } from "../core/rules.ts";
import { checkMove } from "../players/check_move.ts";
import type { Clock } from "../players/clock.ts";
import type { Log, Player } from "../players/player.ts";

export interface Seat {
  readonly player: Player;
  readonly clock: Clock;
  /** Names the seat's random streams. */
  readonly key: Key;
  /** For this game, if not the bot's own. */
  readonly options?: Setup["options"];
}

/** A seat whose bot has been set up for the current game. */
interface ReadySeat {
  readonly bot: Bot;
  readonly view: View;
  readonly clock: Clock;
}

/**
 * The match loop. It knows no game and no bot by name. It stays synchronous while the bots answer
 * at once, and reuses one state from game to game.
 */
export class Referee {
  readonly #rules: Rules;
  #state?: State;
  #seats: readonly Seat[] = [];
  /** The moves begin once every seat is here. */
  #ready: ReadySeat[] = [];
  #round = 0;
  #deal?: Deal;
  #logFor?: (seat: number) => Log;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  /** The game last played. */
  get state(): State {
    return this.#state!;
  }

  play(
    seats: readonly Seat[],
    round: number,
    opening?: readonly Move[],
    deal?: Deal,
    logFor?: (seat: number) => Log,
  ): GameResult | Promise<GameResult> {
    if (this.#state) this.#state.restart(deal);
    else this.#state = this.#rules.game.start(this.#rules.settings, seats.length, deal);
    if (opening) { for (const move of opening) this.#state.play(move); }
    this.#seats = seats;
    this.#ready = [];
    this.#round = round;
    this.#deal = deal;
    this.#logFor = logFor;
    try {
      const pending = this.#advance();
      return pending ? this.#finish(pending) : this.#state.result!;
    } catch (error) {
      return this.#forfeit(error);
    }
  }

  /** Plays to the end of the game, or until a bot answers with a promise, which it returns. */
  #advance(): Promise<Bot | Move> | undefined {
    while (this.#ready.length < this.#seats.length) {
      const bot = this.#setUp(this.#ready.length);
      if (bot instanceof Promise) return bot;
      this.#markReady(bot);
    }
    return this.#playMoves();
  }

  #playMoves(): Promise<Move> | undefined {
    const state = this.#state!, ready = this.#ready;
    while (state.result === null) {
      const { bot, view, clock } = ready[state.toMove];
      const move = bot.move(view, clock.start());
      if (typeof move !== "number") return move;
      clock.stop();
      // `play` checks the move itself, so only a refused one is checked again for the reason.
      try {
        state.play(move);
      } catch (error) {
        checkMove(state, move);
        throw error;
      }
    }
  }

  async #finish(first: Promise<Bot | Move>): Promise<GameResult> {
    const state = this.#state!;
    try {
      for (let pending: typeof first | undefined = first; pending; pending = this.#advance()) {
        const answer = await pending;
        if (typeof answer === "object") {
          this.#markReady(answer);
          continue;
        }
        this.#seats[state.toMove].clock.stop();
        checkMove(state, answer);
        state.play(answer);
      }
      return state.result!;
    } catch (error) {
      return this.#forfeit(error);
    }
  }

  #setUp(seat: number): Bot | Promise<Bot> {
    const { player, clock, key, options } = this.#seats[seat];
    const deal = this.#deal && this.#rules.game.chance!.conceal(this.#deal, seat);
    const seats = this.#seats.length, round = this.#round, log = this.#logFor?.(seat);
    clock.reset();
    const state = this.#state!;
    return player.begin({ seat, seats, key, round, deal, options, state, clock, log });
  }

  #markReady(bot: Bot): void {
    const seat = this.#ready.length;
    this.#ready.push({ bot, view: this.#state!.view(seat), clock: this.#seats[seat].clock });
  }

  /** A Fault loses the game for the seat being asked. Anything else is hanpan's own failure. */
  #forfeit(error: unknown): GameResult {
    if (!(error instanceof Fault)) throw error;
    this.#state!.confirmFault?.();
    const seats = this.#seats.length;
    const seat = this.#ready.length < seats ? this.#ready.length : this.#state!.toMove;
    const scores = faultScores(seats, seat);
    return { scores, reason: error.reason, at_fault: seat, detail: error.message };
  }
}
