import { InputError } from "../core/input_error.ts";
import { readInteger } from "../core/options.ts";
import { RUN_FILE_VERSION, type RunHeader } from "../core/record.ts";
import { resolveRules, type Rules } from "../core/rules.ts";
import { freshSeed, readSeed } from "../core/seed.ts";
import { VERSION } from "../core/version.ts";
import { plural, printable, separated } from "../core/wording.ts";
import { storedSettings } from "../runs/run_file.ts";
import { findGame } from "../games/registry.ts";
import type { Admission } from "../players/entry/admit.ts";
import { type BotEntry, type BotSource, enter, type Entrant } from "../players/entry/entrant.ts";
import type { BotLimits } from "../players/limits.ts";
import { ConversationLog, makeLogFolder } from "./conversation_log.ts";
import type { Plan } from "./plan.ts";

export const MAX_GAMES = 1e12;
export const MAX_JOBS = 1024;

/** What every way of playing games takes. Each option is the flag of the same name. */
export interface PlayOptions {
  /** `"31"`, `"omok"` or `"bingo"`. */
  readonly game: string;
  readonly bots: readonly (BotSource | BotEntry)[];
  /** The game's options, such as `{ rule: "renju", maxMoves: 200 }`. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Drawn afresh if absent. */
  readonly seed?: string | number;
  /** For every bot that sets none of its own. */
  readonly limits?: BotLimits;
  /** All cores if absent. Bots given as functions play on the calling thread alone. */
  readonly jobs?: number;
  readonly trust?: boolean;
  readonly fresh?: boolean;
  readonly botRoot?: string;
  readonly log?: string;
  readonly onWarning?: (warning: string) => void;
}

/** Options that have been checked, with the bots named but not yet started. */
export interface Entry {
  readonly rules: Rules;
  readonly seed: string;
  readonly entrants: readonly Entrant[];
  readonly jobs: number;
}

export function readEntry(options: PlayOptions): Entry {
  const rules = resolveRules(findGame(options.game), options.settings ?? {});
  const entrants = enter(options.bots, rules, options.limits);
  const has = (kind: string): boolean => entrants.some(({ source }) => source.kind === kind);
  if (options.trust && options.fresh && has("module")) {
    throw new InputError("--fresh gives each game new processes, and --trust uses none. Drop one");
  }
  if (options.trust && has("module") && has("function")) {
    throw new InputError(
      "Beside a function, import a trusted module and pass it as a function too",
    );
  }
  const seed = options.seed === undefined ? freshSeed() : readSeed(options.seed);
  const jobs = readInteger("--jobs", options.jobs ?? navigator.hardwareConcurrency, 1, MAX_JOBS);
  return { rules, seed, entrants, jobs };
}

/** Tries the outside bots, if there are any. */
export async function admitEntry(entry: Entry, options: PlayOptions): Promise<Admission> {
  const { rules, seed, entrants } = entry;
  if (options.log !== undefined) makeLogFolder(options.log);
  if (entrants.every(({ source }) => source.kind !== "exec" && source.kind !== "module")) {
    return { entrants, broken: [], warnings: [] };
  }
  using log = options.log === undefined ? undefined : new ConversationLog(options.log, "start");
  const { admit } = await import("../players/entry/admit.ts");
  const { trust, botRoot } = options;
  const admission = await admit(entrants, {
    rules,
    seed,
    trust,
    botRoot,
    logFor: log?.for.bind(log),
  });
  for (const warning of admission.warnings) options.onWarning?.(warning);
  return admission;
}

export function brokenBotsError({ broken }: Admission, advice = ""): InputError {
  const lines = broken.map(({ name, reason }) => printable(`${name}: ${reason}`));
  if (lines.length === 1) {
    return new InputError(`Cannot start ${lines[0]}${advice && `\n${advice}`}`);
  }
  const heading = `Cannot start ${plural(lines.length, "bot")}. ${advice}`.trimEnd();
  return new InputError([heading, ...lines].join("\n  "));
}

export function planOf(
  { rules, seed }: Entry,
  { trust, fresh, log }: PlayOptions,
  rest: Pick<Plan, "schedule" | "games" | "entrants" | "openings" | "shard">,
): Plan {
  const hasModule = rest.entrants.some(({ source }) => source.kind === "module");
  const { game, settings } = rules;
  return { game: game.name, settings, seed, trust: trust && hasModule, fresh, log, ...rest };
}

/** The header holds what decides the games, and so neither `--jobs` nor `--trust`. */
export function headerOf(plan: Plan): RunHeader {
  const players = plan.entrants.map(({ name, text, hash, limits }) => {
    const stored = Object.entries(limits).map(([key, value]) => [separated(key, "_"), value]);
    return {
      name,
      bot: text,
      hash,
      limits: stored.length > 0 ? Object.fromEntries(stored) : undefined,
    };
  });
  return {
    type: "run",
    version: RUN_FILE_VERSION,
    game: plan.game,
    seed: plan.seed,
    hanpan: VERSION,
    schedule: plan.schedule,
    games: plan.games,
    settings: storedSettings(plan.settings),
    players,
    fresh: plan.fresh || undefined,
  };
}

/** The lines of a batch's text. */
export function linesOf(text: string): string[] {
  return text.split("\n").slice(0, -1);
}
