import { type Gate, isClocked, type RunHeader } from "../core/record.ts";
import { rulesOf, snakeCaseKeys } from "../runs/run_file.ts";
import { Completeness, type Shard } from "./completeness.ts";
import { completesPair, HeadToHead } from "./head_to_head.ts";
import { shortList } from "./formatting.ts";
import { checkGateBots, isSprt } from "./gate.ts";
import { Scoreboard } from "./scoreboard.ts";
import { gamesOf, type Report, type ReportGame } from "./report.ts";
import { SprtRun } from "./sprt_run.ts";
import { ratingsOf } from "./standings.ts";
import { RepetitionDetector } from "./repetition.ts";
import { gateSummary } from "./gate_summary.ts";

/** Stands in for the header of results from elsewhere, which name no game. */
export const NO_HEADER: RunHeader = { type: "run", version: 1, game: "" };

/** Sums up a run game by game, in constant memory. */
export class Tally {
  readonly #header: RunHeader;
  readonly #gate?: Gate;
  readonly #sprt?: SprtRun;
  /** The header's own test, which may have stopped the run early. */
  readonly #ownSprt?: SprtRun;
  readonly #completeness: Completeness;
  readonly #scores: Scoreboard;
  readonly #repetition = new RepetitionDetector();
  #match?: HeadToHead;
  #unpaired?: ReportGame;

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
    this.#completeness = new Completeness(header, shards);
    this.#scores = new Scoreboard(header.players?.map(({ name }) => name) ?? []);
  }

  /** Whether a sequential gate has stopped. It ignores any later games. */
  get decided(): boolean {
    return this.#sprt?.decided ?? false;
  }

  /** Games must come in schedule order, each once. */
  add(game: ReportGame): void {
    this.#completeness.add(game.index);
    this.#scores.add(game);
    this.#repetition.addGame(game);
    const partner = completesPair(this.#unpaired, game) ? this.#unpaired : undefined;
    this.#unpaired = partner ? undefined : game;
    if (partner) this.#repetition.addPair(partner, game);
    if (this.#scores.size !== 2) return;
    const match = this.#match ??= new HeadToHead(
      this.#scores.bots[0].name,
      game.pair !== undefined,
    );
    // Past a missing game, the test might already have stopped the other way.
    if (!match.add(game, partner) || !this.#completeness.contiguous) return;
    this.#sprt?.update(match.outcomes, match.games);
    if (this.#ownSprt !== this.#sprt) this.#ownSprt?.update(match.outcomes, match.games);
  }

  /** A few words for a progress line, or none. */
  progress(): string {
    if (!this.#sprt) return "";
    const { llr, lower, upper } = this.#sprt.summary();
    return `LLR ${llr.toFixed(2)} (${lower.toFixed(2)}, ${upper.toFixed(2)})`;
  }

  report(): Report {
    const [header, bots] = [this.#header, this.#scores.bots];
    const names = bots.map(({ name }) => name);
    if (this.#gate && names.length > 0) checkGateBots(names.length);
    const rules = header === NO_HEADER ? undefined : rulesOf(header);
    const { notes, warnings, faults, ...table } = ratingsOf(this.#scores);
    const gaps = this.#completeness.gaps(this.#ownSprt?.decided ?? false);
    const match = names.length === 2 ? this.#match?.summary(names[1]) : undefined;
    const sprt = this.#sprt?.summary();
    const idle = bots.filter((bot) => gamesOf(bot) === 0).map(({ name }) => name);
    const onlyFaults = faults.some(({ name }) => name === names[0]) &&
      faults.reduce((sum, { count }) => sum + count, 0) === this.#completeness.games;
    const gate = this.#gate &&
      gateSummary(this.#gate, { names, match, sprt, firstMissing: gaps.firstMissing, onlyFaults });
    const skipped = header.skipped ?? [];
    return {
      game: rules?.game.name ?? null,
      settings: rules ? snakeCaseKeys(rules.settings) : null,
      title: rules?.game.title(rules.settings) ?? "Results",
      seed: header.seed ?? null,
      seats: this.#scores.maxSeats,
      games: this.#completeness.games,
      planned_games: this.#completeness.planned ?? null,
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
        ...idle.length > 0 ? [`Not rated, for lack of games: ${shortList(idle)}.`] : [],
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
