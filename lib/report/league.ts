import { InputError } from "../core/input_error.ts";
import { isFault } from "../core/record.ts";
import { grouped, quote } from "../core/wording.ts";
import type { FaultSummary, Played, Results } from "./report.ts";

export const MAX_BOTS = 1000;

type Counts = { -readonly [Key in keyof Results]: number };

export interface BotResults extends Counts {
  readonly name: string;
  /** Results against each bot that sat in a later seat. */
  readonly ahead: Map<BotResults, Counts>;
  readonly faults: Map<string, FaultSummary>;
}

function count(counts: Counts, score: number): void {
  if (score === 1) counts.wins++;
  else if (score === 0) counts.losses++;
  else counts.draws++;
}

/** Who scored what against whom, and who misbehaved. */
export class League {
  readonly #entrants = new Map<string, BotResults>();
  #maxSeats = 2;

  constructor(names: readonly string[]) {
    for (const name of names) this.#entrant(name);
  }

  /** In the order they were entered or first seen. */
  get entrants(): BotResults[] {
    return [...this.#entrants.values()];
  }

  get size(): number {
    return this.#entrants.size;
  }

  get maxSeats(): number {
    return this.#maxSeats;
  }

  add(game: Played): void {
    const { scores, reason } = game;
    const seated = game.players.map((name) => this.#entrant(name));
    this.#maxSeats = Math.max(this.#maxSeats, seated.length);
    const allEqual = scores.every((score) => score === scores[0]);
    seated.forEach((entrant, seat) => {
      count(entrant, scores[seat]);
      for (let later = seat + 1; later < seated.length; later++) {
        // Two bots that both outlasted a third have shown nothing about each other.
        if (scores[seat] === scores[later] && !allEqual) continue;
        let counts = entrant.ahead.get(seated[later]);
        if (!counts) entrant.ahead.set(seated[later], counts = { wins: 0, draws: 0, losses: 0 });
        count(counts, (1 + Math.sign(scores[seat] - scores[later])) / 2);
      }
    });
    if (reason === undefined || !isFault(reason)) return;
    const culprit = seated[game.at_fault ?? scores.indexOf(Math.min(...scores))];
    const earlier = culprit.faults.get(reason) ??
      { name: culprit.name, reason, count: 0, index: game.index, detail: game.detail };
    culprit.faults.set(reason, { ...earlier, count: earlier.count + 1 });
  }

  #entrant(name: string): BotResults {
    let entrant = this.#entrants.get(name);
    if (entrant) return entrant;
    if (this.size === MAX_BOTS) {
      throw new InputError(`${quote(name)} is one bot past the limit of ${grouped(MAX_BOTS)}`);
    }
    entrant = { name, wins: 0, draws: 0, losses: 0, ahead: new Map(), faults: new Map() };
    this.#entrants.set(name, entrant);
    return entrant;
  }
}
