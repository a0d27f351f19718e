import type { Move } from "../core/game.ts";
import { at, InputError } from "../core/input_error.ts";
import { readInteger } from "../core/options.ts";
import type { GameLine, RunHeader } from "../core/record.ts";
import { keyOf } from "../core/rng.ts";
import type { Rules } from "../core/rules.ts";
import { grouped, plural, quote } from "../core/wording.ts";
import type { Encoding } from "../text/encodings.ts";
import { parseOpenings } from "../arena/openings.ts";
import { fileLabel, MIB, readText } from "../text/read_file.ts";
import { checkGateBots, defaultGames, type GateOptions, readGate } from "../report/gate.ts";
import type { Report } from "../report/report.ts";
import { Tally } from "../report/tally.ts";
import type { Admission } from "../players/entry/admit.ts";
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
import { carryOver, checkSameRun, storedHeader } from "./resume.ts";
import { holdsData, RunOutput } from "../runs/run_output.ts";
import { Schedule } from "../arena/schedule.ts";

export const DEFAULT_GAMES = 100;
const MAX_BOTS = 500;
const MAX_SHARDS = 100_000;

export interface TournamentOptions extends PlayOptions, GateOptions {
  /** For each pairing; an even number. */
  readonly games?: number;
  readonly gauntlet?: boolean;
  /** A file of openings. */
  readonly openings?: string;
  readonly encoding?: Encoding;
  /** The run file. */
  readonly output?: string;
  readonly resume?: boolean;
  readonly force?: boolean;
  /** `"K/N"`. */
  readonly shard?: string;
  readonly skipBroken?: boolean;
  /** Hears of each game in order, those of a resumed run included. */
  readonly onGame?: (game: GameLine) => void;
}

function readShard(text: string): RunHeader["shard"] {
  const [k, n] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [0, 0];
  if (k >= 1 && k <= n && n <= MAX_SHARDS) return { k, n };
  const wanted = `K/N, with K from 1 to N and N at most ${grouped(MAX_SHARDS)}, such as 2/8`;
  throw new InputError(`--shard must be ${wanted}, not ${quote(text)}`);
}

function readGames(value: number): number {
  const games = readInteger("--games", value, 1, MAX_GAMES);
  if (games % 2 === 0) return games;
  throw new InputError(
    `--games must be even, as each opening is played from both seats. Try ${games + 1}`,
  );
}

function readOpenings(path: string, rules: Rules, encoding?: Encoding): (readonly Move[])[] {
  const text = readText(path, { encoding, maxBytes: 16 * MIB });
  return at({ file: fileLabel(path) }, () => parseOpenings(text, rules));
}

function openingsStamp(openings: NonNullable<Plan["openings"]>): RunHeader["openings"] {
  const words = keyOf(JSON.stringify(openings)).map((word) =>
    (word >>> 0).toString(16).padStart(8, "0")
  );
  return { count: openings.length, hash: words.join("") };
}

/** The header of the run being resumed, if there is one. Refuses to lose any other file. */
function claimOutput({ output, resume, force }: TournamentOptions): RunHeader | undefined {
  if (resume && force) {
    throw new InputError("--resume keeps the run file and --force replaces it. Drop one");
  }
  if (resume) {
    if (output !== undefined && output !== "-") return storedHeader(output);
    throw new InputError("--resume needs the run file, as --output FILE");
  }
  if (force || !holdsData(output)) return undefined;
  throw new InputError(
    "it exists already. Add --resume to carry on with it, or --force to replace it",
    { file: output },
  );
}

function checkAdmission(admission: Admission, first: string, options: TournamentOptions): void {
  const { entrants, broken } = admission;
  if (broken.length === 0) return;
  const canGoOn = entrants.length >= 2 && !(options.gauntlet && entrants[0].name !== first);
  if (canGoOn && options.skipBroken) return;
  throw brokenBotsError(admission, canGoOn ? "Add --skip-broken to play on with the rest" : "");
}

/** A tournament whose options are checked and whose bots are known to start. Nothing is written yet. */
export class Tournament {
  readonly header: RunHeader;
  readonly #plan: Plan;
  readonly #jobs: number;
  readonly #output?: string;
  readonly #isResumed: boolean;

  private constructor(
    plan: Plan,
    header: RunHeader,
    jobs: number,
    output: string | undefined,
    isResumed: boolean,
  ) {
    this.header = header;
    this.#plan = plan;
    this.#jobs = jobs;
    this.#output = output;
    this.#isResumed = isResumed;
  }

  static async prepare(options: TournamentOptions): Promise<Tournament> {
    const { bots, output, onWarning } = options;
    if (bots.length < 2 || bots.length > MAX_BOTS) {
      throw new InputError(`A tournament takes 2 to ${MAX_BOTS} bots, not ${bots.length}`);
    }
    const stored = claimOutput(options);
    const entry = readEntry({ ...options, seed: options.seed ?? stored?.seed });
    const gate = readGate(options);
    if (gate) checkGateBots(bots.length);
    const shard = options.shard === undefined ? undefined : readShard(options.shard);
    if (shard && gate) {
      throw new InputError(
        "One shard cannot be gated. Play all of them, then give the gate to report",
      );
    }
    if (shard && (options.seed ?? stored?.seed) === undefined) {
      throw new InputError("--shard needs --seed, so that every shard belongs to the same run");
    }
    const games = readGames(
      options.games ?? stored?.games ?? (gate ? defaultGames(gate) : DEFAULT_GAMES),
    );
    const openings = options.openings === undefined
      ? undefined
      : readOpenings(options.openings, entry.rules, options.encoding);

    const admission = await admitEntry(entry, options);
    checkAdmission(admission, entry.entrants[0].name, options);
    const { entrants, broken } = admission;
    const schedule = options.gauntlet ? "gauntlet" : "round-robin";
    const plan = planOf(entry, options, { schedule, games, entrants, openings, shard });
    const header: RunHeader = {
      ...headerOf(plan),
      openings: openings && openingsStamp(openings),
      skipped: broken.length > 0 ? broken : undefined,
      gate,
      shard,
    };
    if (stored) checkSameRun(output!, stored, header);
    if (stored && stored.hanpan !== header.hanpan) {
      onWarning?.(
        `this run was begun by hanpan ${stored.hanpan}, whose search bots may have differed`,
      );
    }
    if (openings && openings.length < games / 2) {
      onWarning?.(
        `${plural(openings.length, "opening")} for up to ${
          plural(games / 2, "pair")
        }: some will come round again`,
      );
    }
    return new Tournament(plan, header, entry.jobs, output, stored !== undefined);
  }

  async play(
    onGame?: (game: GameLine) => void,
    onProgress?: (played: number, planned: number, remark: () => string) => void,
  ): Promise<Report> {
    const { header } = this, path = this.#output;
    const tally = new Tally(header);
    const take = (game: GameLine): void => {
      tally.add(game);
      onGame?.(game);
    };
    let played = this.#isResumed ? carryOver(path!, header, new Schedule(this.#plan), take) : 0;
    using file = path === undefined
      ? undefined
      : new RunOutput(path, this.#isResumed ? { append: true } : undefined);
    if (!this.#isResumed) file?.save(`${JSON.stringify(header)}\n`);
    if (tally.decided) return tally.report();

    await using pool = new Pool(this.#plan, { jobs: this.#jobs, wantsLines: true, from: played });
    for await (const { text } of pool) {
      // A gate stops at its own pair, whatever else the lanes have played by then.
      let length = 0;
      for (const line of linesOf(text)) {
        take(JSON.parse(line));
        length += line.length + 1;
        played++;
        if (tally.decided) break;
      }
      file?.save(text.slice(0, length));
      if (tally.decided) break;
      onProgress?.(played, pool.length, () => tally.progress());
    }
    return tally.report();
  }
}

/**
 * Plays a tournament, and gives its report, with the fields of `--format json`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { tournament } from "hanpan";
 *
 * const report = await tournament({ game: "omok", bots: ["greedy", "random"], gate: "stronger" });
 * assert.equal(report.sprt?.decision, "pass");
 * ```
 */
export async function tournament(options: TournamentOptions): Promise<Report> {
  return await (await Tournament.prepare(options)).play(options.onGame);
}
