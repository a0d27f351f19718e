import { RandomBot } from "../../bots/random.ts";
import type { Bot } from "../core/bot.ts";
import { Fault } from "../core/fault.ts";
import type { Deal, Move, State, View } from "../core/game.ts";
import { faultScores, type GameResult } from "../core/record.ts";
import type { Key, Rng } from "../core/rng.ts";
import type { Rules } from "../core/rules.ts";
import { checkMove } from "../players/check_move.ts";
import type { Clock } from "../players/clock.ts";
import type { Log, Player } from "../players/player.ts";

/** Who sits in one seat. */
export interface Seat {
  readonly player: Player;
  readonly clock: Clock;
  readonly key: Key;
}

/**
 * The match loop. It knows no game by name, and makes no promise while the bots answer at once.
 * It plays one game at a time, on one state that it keeps.
 */
export class Referee {
  readonly #rules: Rules;
  readonly #bots: Bot[] = [];
  readonly #views: View[] = [];
  #state?: State;
  #seats: readonly Seat[] = [];
  #round = 0;
  #deal?: Deal;
  #logFor?: (seat: number) => Log;
  /** How many seats have been set up; then the moves begin. */
  #seated = 0;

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
    this.#round = round;
    this.#deal = deal;
    this.#logFor = logFor;
    this.#seated = 0;
    try {
      const awaited = this.#advance();
      return awaited ? this.#finish(awaited) : this.#state.result!;
    } catch (error) {
      return this.#blame(error);
    }
  }

  /** Plays on to the end, or to an answer that has to be waited for. */
  #advance(): Promise<Bot | Move> | undefined {
    while (this.#seated < this.#seats.length) {
      const bot = this.#begin(this.#seated);
      if (bot instanceof Promise) return bot;
      this.#bots[this.#seated++] = bot;
    }
    const bots = this.#bots;
    // The same game as move by move, but a game may know a quicker way through it.
    if (bots.every((bot) => bot instanceof RandomBot)) {
      this.#state!.playOut(...bots.map((bot) => bot.rng) as [Rng]);
    }
    return this.#playMoves();
  }

  #playMoves(): Promise<Move> | undefined {
    const state = this.#state!, seats = this.#seats, bots = this.#bots, views = this.#views;
    while (state.result === null) {
      const seat = state.toMove, { clock } = seats[seat];
      const move = bots[seat].move(views[seat], clock.start());
      if (typeof move !== "number") return move;
      clock.stop();
      // `play` checks the move itself, so only a refused one is looked at again.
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
      for (let awaited: typeof first | undefined = first; awaited; awaited = this.#advance()) {
        const answer = await awaited;
        if (typeof answer === "object") {
          this.#bots[this.#seated++] = answer;
          continue;
        }
        this.#seats[state.toMove].clock.stop();
        checkMove(state, answer);
        state.play(answer);
      }
      return state.result!;
    } catch (error) {
      return this.#blame(error);
    }
  }

  #begin(seat: number): Bot | Promise<Bot> {
    const { player, clock, key } = this.#seats[seat];
    const state = this.#state!;
    const deal = this.#deal && this.#rules.game.chance!.conceal(this.#deal, seat);
    const seats = this.#seats.length, round = this.#round, log = this.#logFor?.(seat);
    clock.reset();
    this.#views[seat] = state.view(seat);
    return player.begin({ seat, seats, key, round, deal, state, clock, log });
  }

  /** A Fault loses the game for the seat being asked. Anything else is hanpan's own failure. */
  #blame(error: unknown): GameResult {
    if (!(error instanceof Fault)) throw error;
    const seats = this.#seats.length;
    const seat = this.#seated < seats ? this.#seated : this.#state!.toMove;
    const scores = faultScores(seats, seat);
    return { scores, reason: error.reason, at_fault: seat, detail: error.message };
  }
}
