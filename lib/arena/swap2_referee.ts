import type { Bot } from "../core/bot.ts";
import { Fault } from "../core/fault.ts";
import type { Deal, Move, State } from "../core/game.ts";
import { faultScores, type GameLine, type GameResult } from "../core/record.ts";
import { keyOf } from "../core/rng.ts";
import type { Rules } from "../core/rules.ts";
import { proposerAfter, reversed, type Swap2Choice } from "../core/swap2.ts";
import { defaultProposals } from "../games/omok/openings.ts";
import type { OmokSettings } from "../games/omok/rules.ts";
import { choiceOf } from "../games/omok/swap2.ts";
import { askSwap2 } from "../players/ask_swap2.ts";
import type { Log } from "../players/player.ts";
import { Referee, type Seat } from "./referee.ts";

const [PROPOSER, CHOOSER] = [0, 1];

/** The seat as the match loop gets it: with the time that the exchange left, and its board kept. */
function afterExchange(seat: Seat): Seat {
  const { player, clock } = seat;
  return {
    ...seat,
    player: { begin: (seating) => player.begin({ ...seating, followsExchange: true }) },
    clock: clock.remainder(),
  };
}

/**
 * Holds the swap2 exchange, then hands the game to the match loop. The bots are set up again for
 * that, so that a bot's seat is its colour. Seats and results here have the proposer first.
 */
export class Swap2Referee {
  readonly #referee: Referee;
  readonly #proposals: Promise<(round: number) => readonly Move[]>;
  /** The stones of the exchange. */
  readonly #opening: State;
  #choices: Swap2Choice[] = [];
  #byDefault = new Set<number>();
  /** The seat that is being set up or asked, until the colours are settled. */
  #asked?: number;

  constructor(rules: Rules, seed: string) {
    this.#referee = new Referee(rules);
    this.#proposals = defaultProposals(rules.settings as OmokSettings, seed);
    this.#opening = rules.game.start(rules.settings, 2);
  }

  /** The game last played. */
  get state(): State {
    return this.#asked === undefined ? this.#referee.state : this.#opening;
  }

  async play(
    seats: readonly Seat[],
    round: number,
    _opening?: readonly Move[],
    deal?: Deal,
    logFor?: (seat: number) => Log,
  ): Promise<GameResult> {
    try {
      await this.#exchange(seats, round, logFor);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { reason, message: detail } = error, seat = this.#asked!;
      return { scores: faultScores(2, seat), reason, at_fault: seat, detail };
    }
    const proposer = proposerAfter(this.#choices)!;
    const result = await this.#referee.play(
      (proposer === 0 ? seats : seats.toReversed()).map(afterExchange),
      round,
      this.#opening.history,
      deal,
      logFor && ((colour) => logFor(colour ^ proposer)),
    );
    return proposer === 0 ? result : reversed(result);
  }

  /** The last game's line as a run file holds it: black first, and with the exchange. */
  inColourOrder(line: GameLine): GameLine {
    const choices = this.#choices, proposer = proposerAfter(choices)!;
    const byDefault = [...this.#byDefault].map((seat) => seat ^ proposer).sort();
    return {
      ...proposer === 0 ? line : reversed(line),
      opening: this.#opening.moveCount,
      swap2: { proposer, choices, by_default: byDefault.length > 0 ? byDefault : undefined },
    };
  }

  async #exchange(
    seats: readonly Seat[],
    round: number,
    logFor?: (seat: number) => Log,
  ): Promise<void> {
    const state = this.#opening, bots: Bot[] = [];
    state.restart();
    this.#choices = [];
    this.#byDefault.clear();
    for (const [seat, { player, clock, key: gameKey, options }] of seats.entries()) {
      this.#asked = seat;
      clock.reset();
      const [key, log] = [keyOf(...gameKey, "swap2"), logFor?.(seat)];
      bots.push(await player.begin({ seat, seats: 2, key, round, options, state, clock, log }));
    }
    const ask = async (seat: number) => {
      this.#asked = seat;
      const answer = await askSwap2(bots[seat], state, seats[seat].clock);
      if (answer === undefined) this.#byDefault.add(seat);
      return answer;
    };
    if (await ask(PROPOSER) === undefined) {
      for (const move of (await this.#proposals)(round)) state.play(move);
    }
    this.#choices.push(choiceOf(await ask(CHOOSER)));
    if (this.#choices[0] === "place-two") this.#choices.push(choiceOf(await ask(PROPOSER)));
    this.#asked = undefined;
  }
}
