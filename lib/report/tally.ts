import { type Gate, isClocked, type RunHeader } from "../core/record.ts";
import { rulesOf, storedSettings } from "../runs/run_file.ts";
import { Coverage, type Shard } from "./coverage.ts";
import { completesPair, Duel } from "./duel.ts";
import { someOf } from "./figures.ts";
import { checkGateBots, isSprt } from "./gate.ts";
import { League } from "./league.ts";
import { gamesOf, type Played, type Report } from "./report.ts";
import { SprtRun } from "./sprt_run.ts";
import { leagueTable } from "./standings.ts";
import { RepetitionDetector } from "./repetition.ts";
import { gateSummary } from "./verdict.ts";

/** Stands in for the header of results from elsewhere, which name no game. */
export const NO_HEADER: RunHeader = { type: "run", version: 1, game: "" };

/** Sums up a run as its games go by, in memory that does not grow with their number. */
export class Tally {
  readonly #header: RunHeader;
  readonly #gate?: Gate;
  readonly #sprt?: SprtRun;
  /** The test that the run was played under, which may explain why it ends early. */
  readonly #ownSprt?: SprtRun;
  readonly #coverage: Coverage;
  readonly #league: League;
  readonly #repetition = new RepetitionDetector();
  #duel?: Duel;
  #unpaired?: Played;

  /** `shards` are those that the games come from; none means the whole run. */
  constructor(
    header: RunHeader,
    gate: Gate | undefined = header.gate,
    shards: readonly Shard[] = header.shard ? [header.shard] : [],
  ) {
    this.#header = header;
    this.#gate = gate;
    if (isSprt(gate)) this.#sprt = new SprtRun(gate);
    if (isSprt(header.gate)) {
      this.#ownSprt = gate === header.gate ? this.#sprt : new SprtRun(header.gate);
    }
    this.#coverage = new Coverage(header, shards);
    this.#league = new League(header.players?.map(({ name }) => name) ?? []);
  }

  /** Whether a sequential gate has stopped. It ignores any later games. */
  get decided(): boolean {
    return this.#sprt?.decided ?? false;
  }

  /** Games must come in schedule order, each once. */
  add(game: Played): void {
    this.#coverage.add(game.index);
    this.#league.add(game);
    this.#repetition.addGame(game);
    const partner = completesPair(this.#unpaired, game) ? this.#unpaired : undefined;
    this.#unpaired = partner ? undefined : game;
    if (partner) this.#repetition.addPair(partner, game);
    if (this.#league.size !== 2) return;
    const duel = this.#duel ??= new Duel(this.#league.entrants[0].name, game.pair !== undefined);
    // Past a missing game, the test might already have stopped the other way.
    if (!duel.add(game, partner) || !this.#coverage.unbroken) return;
    this.#sprt?.look(duel.outcomes, duel.games);
    if (this.#ownSprt !== this.#sprt) this.#ownSprt?.look(duel.outcomes, duel.games);
  }

  /** A few words for a progress line, or none. */
  progress(): string {
    if (!this.#sprt) return "";
    const { llr, lower, upper } = this.#sprt.summary();
    return `LLR ${llr.toFixed(2)} (${lower.toFixed(2)}, ${upper.toFixed(2)})`;
  }

  report(): Report {
    const [header, entrants] = [this.#header, this.#league.entrants];
    const names = entrants.map(({ name }) => name);
    if (this.#gate && names.length > 0) checkGateBots(names.length);
    const rules = header === NO_HEADER ? undefined : rulesOf(header);
    const { notes, warnings, faults, ...table } = leagueTable(this.#league);
    const gaps = this.#coverage.gaps(this.#ownSprt?.decided ?? false);
    const match = names.length === 2 ? this.#duel?.summary(names[1]) : undefined;
    const sprt = this.#sprt?.summary();
    const idle = entrants.filter((entrant) => gamesOf(entrant) === 0).map(({ name }) => name);
    const onlyFaults = faults.some(({ name }) => name === names[0]) &&
      faults.reduce((sum, { count }) => sum + count, 0) === this.#coverage.games;
    const gate = this.#gate &&
      gateSummary(this.#gate, { names, match, sprt, firstMissing: gaps.firstMissing, onlyFaults });
    const skipped = header.skipped ?? [];
    return {
      game: rules?.game.name ?? null,
      settings: rules ? storedSettings(rules.settings) : null,
      title: rules?.game.title(rules.settings) ?? "Results",
      seed: header.seed ?? null,
      seats: this.#league.maxSeats,
      games: this.#coverage.games,
      planned_games: this.#coverage.planned ?? null,
      complete: gaps.firstMissing === undefined,
      missing_shards: gaps.shards,
      ...table,
      match,
      gate,
      sprt: sprt && gate && { ...sprt, decision: gate.decision },
      faults,
      skipped,
      repeats: this.#repetition.repeats(),
      notes: [
        ...notes,
        ...idle.length > 0 ? [`Not rated, for lack of games: ${someOf(idle)}.`] : [],
        ...isClocked(header)
          ? ["Bots played on a clock, so the same seed may not repeat this run."]
          : [],
      ],
      warnings: [
        ...gaps.warnings,
        ...warnings,
        ...this.#repetition.warnings(),
        ...this.#gate && match && !table.first_move
          ? ["The bots never swapped seats, so the gate judges the seat as much as the bot."]
          : [],
      ],
    };
  }
}
