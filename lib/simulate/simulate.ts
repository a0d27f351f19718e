import { readInteger } from "../core/options.ts";
import type { GameLine, RunHeader } from "../core/record.ts";
import { checkSeatCount, type Rules } from "../core/rules.ts";
import { wilsonInterval } from "../stats/win_rate.ts";
import type { Plan } from "../arena/plan.ts";
import { Pool } from "../arena/pool.ts";
import {
  admitEntry,
  brokenBotsError,
  headerOf,
  linesOf,
  MAX_GAMES,
  planOf,
  type PlayOptions,
  readEntry,
} from "../arena/prepare.ts";
import { addTotals, emptyTotals } from "../arena/totals.ts";

export interface SimulateOptions extends PlayOptions {
  /** 1 if absent. */
  readonly games?: number;
  /** Hears of each game, in order. */
  readonly onGame?: (game: GameLine) => void;
}

/** What `simulate --format json` prints. */
export interface Summary {
  readonly game: string;
  readonly seed: string;
  readonly games: number;
  /** In seat order. */
  readonly players: readonly {
    readonly name: string;
    readonly wins: number;
    readonly draws: number;
    readonly losses: number;
    /** How many of the losses were faults. */
    readonly faults: number;
    readonly win_rate: number;
    /** The ends of the win rate's 95% interval. */
    readonly win_rate_low: number;
    readonly win_rate_high: number;
    readonly first_fault?: string;
  }[];
}

export interface Listeners {
  /** Takes games as the lines of a run file. Without it, no lines are made. */
  readonly onText?: (text: string) => void;
  readonly onProgress?: (played: number, planned: number) => void;
}

/** A simulation whose options are checked and whose bots are known to start. */
export class Simulation {
  readonly rules: Rules;
  readonly header: RunHeader;
  readonly #plan: Plan;
  readonly #jobs: number;

  private constructor(rules: Rules, plan: Plan, jobs: number) {
    this.rules = rules;
    this.header = headerOf(plan);
    this.#plan = plan;
    this.#jobs = jobs;
  }

  static async prepare(options: SimulateOptions): Promise<Simulation> {
    const entry = readEntry(options);
    checkSeatCount(entry.rules.game, entry.entrants.length);
    const games = readInteger("--games", options.games ?? 1, 1, MAX_GAMES);
    const admission = await admitEntry(entry, options);
    if (admission.broken.length > 0) throw brokenBotsError(admission);
    const plan = planOf(entry, options, {
      schedule: "simulate",
      games,
      entrants: admission.entrants,
    });
    return new Simulation(entry.rules, plan, entry.jobs);
  }

  async play({ onText, onProgress }: Listeners = {}): Promise<Summary> {
    const { game, seed, games, entrants } = this.#plan;
    const totals = emptyTotals(entrants.length);
    let played = 0;
    await using pool = new Pool(this.#plan, { jobs: this.#jobs, wantsLines: onText !== undefined });
    for await (const batch of pool) {
      addTotals(totals, batch.totals);
      onText?.(batch.text);
      onProgress?.(played += batch.count, games);
    }
    const players = totals.map(({ firstFault, ...counts }, seat) => {
      const [low, high] = wilsonInterval(counts.wins, games);
      const rates = { win_rate: counts.wins / games, win_rate_low: low, win_rate_high: high };
      return {
        name: entrants[seat].name,
        ...counts,
        ...rates,
        ...firstFault && { first_fault: firstFault },
      };
    });
    return { game, seed, games, players };
  }
}

/**
 * Plays games with the seats as given, and sums them up.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { simulate } from "hanpan";
 *
 * const { players } = await simulate({ game: "31", bots: ["perfect", "random"], games: 100 });
 * assert.equal(players[0].wins, 100);
 * ```
 */
export async function simulate(options: SimulateOptions): Promise<Summary> {
  const { onGame } = options;
  const onText = onGame &&
    ((text: string) => linesOf(text).forEach((line) => onGame(JSON.parse(line))));
  return await (await Simulation.prepare(options)).play({ onText });
}

/**
 * Plays one game, and gives it as a run file would hold it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { type BotModule, match } from "hanpan";
 *
 * const firstLegal: BotModule = () => ({ move: (view) => view.legalMoves()[0] });
 * const game = await match({ game: "omok", bots: [firstLegal, "greedy"], seed: 7 });
 * assert.deepEqual([game.scores, game.reason], [[0, 1], "five"]);
 * ```
 */
export async function match(options: PlayOptions): Promise<GameLine> {
  const games: GameLine[] = [];
  await simulate({ ...options, games: 1, onGame: (game) => games.push(game) });
  return games[0];
}
