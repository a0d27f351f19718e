import { at, InputError } from "../core/input_error.ts";
import type { Settings } from "../core/options.ts";
import { type GameLine, RUN_FILE_VERSION, type RunHeader } from "../core/record.ts";
import { resolveRules, type Rules } from "../core/rules.ts";
import { camelCased, clip, printable, quote, separated } from "../core/wording.ts";
import { findGame } from "../games/registry.ts";
import type { Line } from "../text/lines.ts";

type Fields = Readonly<Record<string, unknown>>;
type Check = (value: unknown) => boolean;

export type RunEntry =
  | { readonly kind: "header"; readonly line: number; readonly header: RunHeader }
  | { readonly kind: "game"; readonly line: number; readonly game: GameLine }
  /** A last line that was cut short, as a killed run leaves it. */
  | { readonly kind: "torn"; readonly line: number };

const isText: Check = (value) => typeof value === "string";
const isCount: Check = (value) => Number.isSafeInteger(value) && value as number >= 0;
const isScore: Check = (value) => value === 0 || value === 0.5 || value === 1;
const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const listOf = (check: Check): Check => (value) => Array.isArray(value) && value.every(check);
const optional = (check: Check): Check => (value) => value === undefined || check(value);
const having = (check: Check, ...keys: string[]): Check => (value) =>
  isFields(value) && keys.every((key) => check(value[key]));
const isShard: Check = (value) => {
  if (!having(isCount, "k", "n")(value)) return false;
  const { k, n } = value as { k: number; n: number };
  return k >= 1 && k <= n;
};

// Plain functions rather than a schema library: a report checks a million of these lines.
type Shape = readonly (readonly [field: string, check: Check, wanted: string])[];

const HEADER_SHAPE: Shape = [
  ["version", isCount, "a whole number"],
  ["game", isText, "a game's name"],
  ["seed", optional(isText), "text"],
  ["hanpan", optional(isText), "text"],
  ["schedule", optional(isText), "text"],
  ["games", optional(isCount), "a whole number"],
  ["settings", optional(isFields), "an object"],
  ["players", optional(listOf(having(isText, "name"))), "a list of objects, each with a name"],
  ["skipped", optional(listOf(having(isText, "name", "reason"))), "a list of names and reasons"],
  ["gate", optional(isFields), "an object"],
  ["shard", optional(isShard), "an object whose k is from 1 to its n"],
];

const GAME_SHAPE: Shape = [
  ["index", isCount, "a whole number"],
  ["players", listOf(isText), "a list of names"],
  ["moves", listOf(isText), "a list of moves as text"],
  ["scores", listOf(isScore), "a list of 1, 0.5 or 0"],
  ["reason", isText, "text"],
  ["pair", optional(isCount), "a whole number"],
  ["opening", optional(isCount), "a whole number"],
  ["at_fault", optional(isCount), "a seat"],
  ["detail", optional(isText), "text"],
];

function checkShape(fields: Fields, shape: Shape): void {
  for (const [field, check, wanted] of shape) {
    // Other programs write null for what is absent.
    if (fields[field] === null) Reflect.deleteProperty(fields, field);
    if (check(fields[field])) continue;
    const found = field in fields
      ? printable(clip(JSON.stringify(fields[field]), 60))
      : "missing or null";
    throw new InputError(`"${field}" is ${found}, where ${wanted} is wanted`);
  }
}

function readHeader(fields: Fields): RunHeader {
  if (Number(fields.version) > RUN_FILE_VERSION) {
    throw new InputError(
      `this run file has version ${fields.version}, and this hanpan reads up to ` +
        `${RUN_FILE_VERSION}. Upgrade hanpan`,
    );
  }
  checkShape(fields, HEADER_SHAPE);
  const header = fields as unknown as RunHeader;
  rulesOf(header);
  return header;
}

/** Checks the form of a game line. Whether its moves are legal is for a referee. */
export function readGameLine(fields: Fields): GameLine {
  checkShape(fields, GAME_SHAPE);
  const game = fields as unknown as GameLine;
  const seats = game.players.length;
  if (seats < 2 || game.scores.length !== seats || (game.at_fault ?? 0) >= seats) {
    throw new InputError(
      "a game needs two or more players, a score for each, and any fault in a seat",
    );
  }
  return game;
}

/** The JSON object on a line, or undefined if there is none. */
export function parseFields(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A run file's lines, checked. A header comes first, and again wherever files were joined. */
export function* runEntries(lines: Iterable<Line>): Generator<RunEntry> {
  let begun = false;
  for (const { text, line, ended } of lines) {
    if (text.trim() === "") continue;
    const fields = parseFields(text.trim());
    if (fields?.type === "run") {
      yield { kind: "header", line, header: at({ line }, () => readHeader(fields)) };
    } else if (fields?.type === "game" && begun) {
      yield { kind: "game", line, game: at({ line }, () => readGameLine(fields)) };
    } else if (!fields && !ended && text.startsWith("{")) {
      yield { kind: "torn", line };
    } else {
      const wanted = begun
        ? `a game, {"type":"game",...},`
        : `a run file's header, {"type":"run",...},`;
      throw new InputError(`found ${quote(text, 40)}, where ${wanted} is wanted`, { line });
    }
    begun = true;
  }
}

/** Settings as a header holds them. */
export function storedSettings(settings: Settings): Settings {
  return Object.fromEntries(
    Object.entries(settings).map(([key, value]) => [separated(key, "_"), value]),
  );
}

/** The rules that a header's games were played under. */
export function rulesOf(header: RunHeader): Rules {
  const game = findGame(header.game);
  // A header written by other means may hold its settings at the top level.
  const stored = Object.entries(header.settings ?? header)
    .map(([key, value]) => [camelCased(key), value] as const)
    .filter(([key]) => Object.hasOwn(game.options, key));
  return resolveRules(game, Object.fromEntries(stored), (key) => separated(key, "_"));
}
