import { makeLogFolder } from "../arena/conversation_log.ts";
import { admitEntry, type PlayOptions, readEntry } from "../arena/prepare.ts";
import { at, InputError } from "../core/input_error.ts";
import { readChoice } from "../core/options.ts";
import type { Encoding } from "../text/encodings.ts";
import { fileLabel, MIB, readText } from "../text/read_file.ts";
import { drillsFor } from "./drills.ts";
import { type BotCheck, CHECK_NAMES, examine, Examiner } from "./examiner.ts";
import { parsePuzzles } from "./puzzles.ts";

export interface CheckOptions extends Omit<PlayOptions, "jobs" | "trust"> {
  /** A JSON Lines file of the author's own positions. */
  readonly puzzles?: string;
  readonly encoding?: Encoding;
  /** Checks to leave out. */
  readonly skip?: readonly string[];
}

/** What `check --format json` prints. */
export interface CheckResult {
  readonly game: string;
  readonly seed: string;
  readonly passed: boolean;
  readonly bots: readonly BotCheck[];
}

/**
 * Tests that each bot starts, keeps to its protocol, plays legally and in time from both seats,
 * repeats itself from a seed, takes a win and blocks a loss.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { check } from "hanpan";
 *
 * const { bots } = await check({ game: "31", bots: ["perfect", "random"], seed: 1 });
 * assert.deepEqual(bots.map((bot) => bot.passed), [true, false]);
 * ```
 */
export async function check(options: CheckOptions): Promise<CheckResult> {
  const entry = readEntry(options);
  const { rules, seed } = entry;
  if (entry.entrants.length === 0) throw new InputError("Name at least one bot to check");
  const skipped = (options.skip ?? []).map((name) =>
    readChoice("check", name, CHECK_NAMES.slice(1))
  );
  const path = options.puzzles;
  const puzzles = path === undefined || skipped.includes("puzzles") ? undefined : at(
    { file: fileLabel(path) },
    () => parsePuzzles(readText(path, { encoding: options.encoding, maxBytes: 16 * MIB }), rules),
  );
  const wanted = CHECK_NAMES.filter((name) =>
    name === "puzzles" ? puzzles : !skipped.includes(name)
  );
  const { entrants, broken } = await admitEntry(entry, options);
  const drills = drillsFor(rules);
  const bots: BotCheck[] = [];
  for (const [index, { name }] of entry.entrants.entries()) {
    const entrant = entrants.find((entrant) => entrant.name === name);
    const log = options.log && `${options.log}/bot-${index + 1}`;
    if (log) makeLogFolder(log);
    const examiner = entrant
      ? new Examiner(entry, entrant, { fresh: options.fresh, log })
      : broken.find((bot) => bot.name === name)!.reason;
    bots.push({ name, ...await examine(examiner, wanted, drills, puzzles) });
  }
  return { game: rules.game.name, seed, passed: bots.every(({ passed }) => passed), bots };
}
