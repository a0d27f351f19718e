import { InputError } from "../core/input_error.ts";
import { grouped, quote } from "../core/wording.ts";
import {
  endedInFault,
  type FaultSummary,
  offendingSeat,
  type ReportGame,
  type Results,
} from "./report.ts";

export const MAX_BOTS = 1000;

type Counts = { -readonly [Key in keyof Results]: number };

export interface BotResults extends Counts {
  readonly name: string;
  /** Results against each bot that sat in a later seat. */
  readonly later: Map<BotResults, Counts>;
  readonly faults: Map<string, FaultSummary>;
  forbidden?: FaultSummary;
}

function count(counts: Counts, score: number): void {
  if (score === 1) counts.wins++;
  else if (score === 0) counts.losses++;
  else counts.draws++;
}

/** Who scored what against whom, and who misbehaved. */
export class Scoreboard {
  readonly #bots = new Map<string, BotResults>();
  maxSeats = 2;

  constructor(names: readonly string[]) {
    for (const name of names) this.#bot(name);
  }

  /** In the order they were entered or first seen. */
  get bots(): BotResults[] {
    return [...this.#bots.values()];
  }

  get size(): number {
    return this.#bots.size;
  }

  add(game: ReportGame): void {
    const { scores, reason, index, detail, file } = game;
    const seated = game.players.map((name) => this.#bot(name));
    this.maxSeats = Math.max(this.maxSeats, seated.length);
    const allEqual = scores.every((score) => score === scores[0]);
    seated.forEach((bot, seat) => {
      count(bot, scores[seat]);
      for (let other = seat + 1; other < seated.length; other++) {
        // A tie between two of several seats says nothing about those two.
        if (scores[seat] === scores[other] && !allEqual) continue;
        let counts = bot.later.get(seated[other]);
        if (!counts) bot.later.set(seated[other], counts = { wins: 0, draws: 0, losses: 0 });
        count(counts, (1 + Math.sign(scores[seat] - scores[other])) / 2);
      }
    });
    if (reason !== "forbidden" && !endedInFault(game)) return;
    const loser = seated[offendingSeat(game)];
    const earlier = reason === "forbidden" ? loser.forbidden : loser.faults.get(reason!);
    const losses = earlier
      ? { ...earlier, count: earlier.count + 1 }
      : { name: loser.name, reason: reason!, count: 1, index, detail, ...file && { file } };
    if (reason === "forbidden") loser.forbidden = losses;
    else loser.faults.set(reason!, losses);
  }

  #bot(name: string): BotResults {
    let bot = this.#bots.get(name);
    if (bot) return bot;
    if (this.size === MAX_BOTS) {
      throw new InputError(`${quote(name)} is one bot past the limit of ${grouped(MAX_BOTS)}`);
    }
    bot = { name, wins: 0, draws: 0, losses: 0, later: new Map(), faults: new Map() };
    this.#bots.set(name, bot);
    return bot;
  }
}
