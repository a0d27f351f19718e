import type { Deal, Move } from "../core/game.ts";
import { withOccasion } from "../core/game_error.ts";
import type { GameLine, GameResult } from "../core/record.ts";
import { type Key, keyOf, Stream } from "../core/rng.ts";
import { seedFor } from "../core/rules.ts";
import { Clock } from "../players/clock.ts";
import type { Entrant } from "../players/entry/entrant.ts";
import { openPlayer } from "../players/open_player.ts";
import type { Player } from "../players/player.ts";
import { ConversationLog } from "./conversation_log.ts";
import type { Plan } from "./plan.ts";
import { Referee, type Seat } from "./referee.ts";
import { Schedule } from "./schedule.ts";
import {
  countResult,
  emptyTotals,
  joinOnlyGames,
  type OnlyGame,
  type SeatTotals,
} from "./totals.ts";

export interface RunnerOptions {
  /** Whether each game's line is wanted, or only the totals. */
  readonly wantsLines: boolean;
  /** How many bots' processes are kept between games. */
  readonly maxProcesses: number;
}

/** Games that follow one another in the schedule. */
export interface Batch {
  readonly count: number;
  /** Their lines, as the run file has them. */
  readonly text: string;
  readonly totals: readonly SeatTotals[];
  readonly onlyGame: OnlyGame;
}

/** The lines of a batch's text. */
export function linesOf(text: string): string[] {
  return text.split("\n").slice(0, -1);
}

/** How long a batch should take: long enough to be worth a message, short enough to be saved soon. */
export const BATCH_MS = 25;

/** Plays games one after another, with its own bots. A run has one for each job. */
export interface GameRunner {
  /** Plays at least one, and up to `maxGames`, of the games from `position` on. */
  play(position: number, maxGames: number): Promise<Batch>;
  close(): Promise<void>;
}

type Openings = (round: number) => readonly Move[];

async function openingsOf(plan: Plan): Promise<Openings | undefined> {
  const { rules: { game, settings }, openings, schedule, seed } = plan;
  if (openings) return (round) => openings[round % openings.length];
  return schedule === "simulate" ? undefined : await game.openings?.(settings, seed);
}

/** A runner on this thread. */
export class LocalRunner implements GameRunner {
  readonly #plan: Plan;
  readonly #options: RunnerOptions;
  readonly #schedule: Schedule;
  readonly #referee: Referee;
  readonly #ready: Promise<unknown>;
  /** By line-up, made when first needed. */
  readonly #seatsOf: Seat[][] = [];
  readonly #dealKeyOf: Key[] = [];
  /** Those with a process, the longest unused first. */
  readonly #running = new Set<Player>();
  #players: Player[] = [];
  #openings?: Openings;
  /** The game being played, or the last one. */
  #index = 0;
  #isPlaying = false;
  #isClosed = false;

  constructor(plan: Plan, options: RunnerOptions) {
    this.#plan = plan;
    this.#options = options;
    this.#schedule = new Schedule(plan);
    this.#referee = new Referee(plan.rules);
    this.#ready = Promise.all([
      Promise.all(plan.entrants.map((entrant) => openPlayer(entrant, plan)))
        .then((players) => this.#players = players),
      openingsOf(plan).then((openings) => this.#openings = openings),
    ]);
  }

  play(position: number, maxGames: number): Promise<Batch> {
    return this.#playBatch(position, maxGames).catch((error) => {
      throw withOccasion(error, this.#plan.seed, `game ${this.#index}`);
    });
  }

  async #playBatch(position: number, maxGames: number): Promise<Batch> {
    await this.#ready;
    this.#isPlaying = true;
    const schedule = this.#schedule,
      { wantsLines } = this.#options,
      { log, rules: { game, settings } } = this.#plan;
    const hasProcesses = this.#players.some((player) => player.stop);
    const totals = emptyTotals(schedule.lineUps[0].length);
    const stopAt = performance.now() + 2 * BATCH_MS;
    let count = 0, text = "", onlyGame: OnlyGame;
    while (count < maxGames && !this.#isClosed) {
      const index = this.#index = schedule.indexAt(position + count++);
      game.noteGame?.(index);
      const round = schedule.roundOf(index), lineUp = schedule.lineUpOf(index);
      const seats = this.#seatsOf[lineUp] ??= this.#seat(lineUp);
      const opening = this.#openings?.(round);
      const dealKey = this.#dealKeyOf[lineUp] ??= this.#dealKey(lineUp);
      const deal = game.chance?.deal(settings, seats.length, new Stream(dealKey, round));
      const played = log === undefined
        ? this.#referee.play(seats, round, opening, deal)
        : this.#playLogged(log, index, seats, opening, deal);
      const result = played instanceof Promise ? await played : played;
      countResult(totals, result);
      if (onlyGame !== null) {
        const game = JSON.stringify([this.#referee.state.history, result.scores, this.#used(deal)]);
        onlyGame = joinOnlyGames(onlyGame, game);
      }
      if (hasProcesses) await this.#stopSpareProcesses(seats, result);
      if (!wantsLines) continue;
      text += `${JSON.stringify(this.#lineOf(index, result, opening, this.#used(deal)))}\n`;
      // The batch may have been sized on games far quicker than these.
      if (performance.now() > stopAt) break;
    }
    this.#isPlaying = false;
    if (hasProcesses || this.#plan.trust) await this.#checkFiles(position, count);
    return { count, text, totals, onlyGame };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#ready.catch(() => {});
    await Promise.all(this.#players.map((player) => player.close?.(!this.#isPlaying)));
  }

  /** Throws if a bot of these games may have read a changed file, so that they are not kept. */
  async #checkFiles(position: number, count: number): Promise<void> {
    const { refuseIfChanged } = await import("../players/entry/file_hashes.ts");
    const schedule = this.#schedule, length = Math.min(count, schedule.lineUps.length);
    const seated = Array.from(
      { length },
      (_, game) => schedule.lineUps[schedule.lineUpOf(schedule.indexAt(position + game))],
    );
    for (const entrant of new Set(seated.flat())) {
      refuseIfChanged(this.#plan.entrants[entrant].files?.readAnyTime);
    }
  }

  #namesOf(lineUp: number): string[] {
    return this.#schedule.lineUps[lineUp].map((entrant) => this.#plan.entrants[entrant].name);
  }

  /** Keys depend on names, not numbers, so a pairing's games do not depend on who else entered. */
  #seat(lineUp: number): Seat[] {
    const { rules, entrants } = this.#plan, seed = seedFor(rules, this.#plan.seed, "bots");
    return this.#schedule.lineUps[lineUp].map((entrant, seat) => ({
      player: this.#players[entrant],
      clock: new Clock(entrants[entrant].limits),
      key: keyOf(seed, "seat", seat, ...this.#namesOf(lineUp)),
    }));
  }

  /**
   * The games of a round share their deal, so that luck cancels out. But a bot that remembers one
   * game of a module would know the dice and the hidden cards of the next, and so gets new ones.
   */
  #dealKey(lineUp: number): Key {
    const { rules, entrants, forgetful } = this.#plan, { lineUps, isPaired } = this.#schedule;
    const seed = seedFor(rules, this.#plan.seed, "deals");
    const mayRemember = ({ source: { kind } }: Entrant): boolean =>
      kind !== "built-in" && (!forgetful || kind === "function");
    const isShared = !rules.game.code || !isPaired ||
      !lineUps[lineUp].some((entrant) => mayRemember(entrants[entrant]));
    return keyOf(seed, "deal", ...isShared ? [] : this.#namesOf(lineUp));
  }

  #used(deal?: Deal): Deal | undefined {
    return this.#referee.state.usedDeal === false ? undefined : deal;
  }

  async #playLogged(
    folder: string,
    index: number,
    seats: Seat[],
    opening?: readonly Move[],
    deal?: Deal,
  ): Promise<GameResult> {
    using log = new ConversationLog(folder, `game-${String(index).padStart(6, "0")}`);
    const names = this.#namesOf(this.#schedule.lineUpOf(index));
    const round = this.#schedule.roundOf(index);
    return await this.#referee.play(seats, round, opening, deal, (seat) => log.for(names[seat]));
  }

  /** Stops the process of a bot at fault, and those that `--fresh` or `maxProcesses` leaves no room for. */
  async #stopSpareProcesses(
    seats: readonly Seat[],
    { at_fault: atFault }: GameResult,
  ): Promise<void> {
    if (atFault !== undefined) await seats[atFault].player.stop?.(false);
    for (const { player } of seats) {
      this.#running.delete(player);
      if (player.stop) this.#running.add(player);
    }
    const kept = this.#plan.fresh ? 0 : Math.max(seats.length, this.#options.maxProcesses);
    const spare = [...this.#running].slice(0, Math.max(0, this.#running.size - kept));
    for (const player of spare) this.#running.delete(player);
    await Promise.all(spare.map((player) => player.stop!(true)));
  }

  #lineOf(index: number, result: GameResult, opening?: readonly Move[], deal?: Deal): GameLine {
    const { state } = this.#referee, { isPaired } = this.#schedule;
    const line: GameLine = {
      type: "game",
      index,
      pair: isPaired ? Math.floor(index / 2) : undefined,
      players: this.#namesOf(this.#schedule.lineUpOf(index)),
      opening: isPaired ? opening?.length ?? 0 : undefined,
      moves: state.history.map((move) => state.format(move)),
      scores: result.scores,
      reason: result.reason,
      at_fault: result.at_fault,
      detail: result.detail,
    };
    return deal ? { ...line, ...deal } : line;
  }
}
