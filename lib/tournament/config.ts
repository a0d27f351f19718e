import { dirname, isAbsolute, join, resolve } from "node:path";
import { parse, TomlError } from "npm:smol-toml@1.9.1";
import type { Setup } from "../core/bot.ts";
import { at, InputError, type Place } from "../core/input_error.ts";
import { type OptionSpecs, readOptions, type Settings } from "../core/options.ts";
import { camelCased, quote, separated, unknownName } from "../core/wording.ts";
import { findGame, GAMES } from "../games/registry.ts";
import type { BotEntry, PlacedEntry } from "../players/entry/entrant.ts";
import { LIMIT_SPECS } from "../players/limits.ts";
import { lineAt } from "../text/decode.ts";
import { fileLabel, MIB, type ReadOptions, readText } from "../text/read_file.ts";

type Table = Readonly<Record<string, unknown>>;

/** A tournament's settings from TOML. */
export interface Config {
  /** By the flags' names in camel case, with paths made good from the current folder. */
  readonly flags: Table;
  readonly bots: readonly PlacedEntry[];
  /** Where each of `flags` was written. */
  readonly places: Readonly<Record<string, Place>>;
}

const ofKind = (kind: "text" | "flag", ...keys: string[]): OptionSpecs =>
  Object.fromEntries(keys.map((key) => [key, { kind, about: key }]));

const PATH_KEYS = ["openings", "output", "botRoot", "log"];
const RUN_SPECS: OptionSpecs = {
  ...ofKind("text", "game", "seed", "shard", "format", "gate", "sprt", "minScore", ...PATH_KEYS),
  ...ofKind("flag", "gauntlet", "resume", "trust", "fresh", "skipBroken", "failOnFault"),
  games: { kind: "integer", min: 1, max: Number.MAX_SAFE_INTEGER, about: "games" },
  jobs: { kind: "integer", min: 1, max: 1024, about: "jobs" },
  alpha: { kind: "number", min: 0, max: 1, about: "alpha" },
  beta: { kind: "number", min: 0, max: 1, about: "beta" },
  ...LIMIT_SPECS,
};
const BOT_SPECS: OptionSpecs = { ...ofKind("text", "bot", "name"), ...LIMIT_SPECS };

const GAME_SPECS: OptionSpecs = Object.assign({}, ...GAMES.map((game) => game.options));
const LIST_KEYS = Object.keys(GAME_SPECS).filter((key) => GAME_SPECS[key].kind === "list");

const spell = (key: string): string => separated(key, "-");
const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** The parser keeps no positions, so a key's line is looked up in the text, from `offset` on. */
function lineOf(text: string, key: string, offset = 0): number | undefined {
  const name = RegExp.escape(key);
  const found = text.slice(offset).search(
    new RegExp(`(?<=(^|[{,\\[.])[ \\t]*["']?)${name}["']?\\s*[=\\].]`, "m"),
  );
  return found < 0 ? undefined : lineAt(text, offset + found);
}

/** Checks a table's keys one by one, so that an error has its line. */
function readKeys(
  table: Table,
  specs: OptionSpecs,
  nested: string,
  line: (key: string) => number | undefined,
): Settings {
  const values: Record<string, Settings[string]> = {};
  for (const [written, value] of Object.entries(table)) {
    const key = camelCased(written);
    if (key === nested) continue;
    try {
      if (!Object.hasOwn(specs, key)) {
        const known = [...Object.keys(specs), nested].map(spell);
        throw new InputError(unknownName("key", written, known));
      }
      if (key in values) throw new InputError(`${spell(key)} is given twice`);
      const given = key === "sprt" && Array.isArray(value) ? value.join() : value;
      Object.assign(values, readOptions({ [key]: specs[key] }, { [key]: given }, "", spell));
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(error.problem, { line: line(written) })
        : error;
    }
  }
  return values;
}

function readBot(
  entry: unknown,
  folder: string,
  line: (key: string) => number | undefined,
): BotEntry {
  if (typeof entry === "string") return { bot: entry, folder };
  const table = isTable(entry) ? entry : {};
  const { bot, name, ...limits } = readKeys(table, BOT_SPECS, "options", line);
  if (bot === undefined) {
    throw new InputError('each of the bots needs a key such as bot = "greedy"', {
      line: line("bots"),
    });
  }
  const { options = {} } = table;
  if (!isTable(options) || Object.values(options).some((value) => typeof value === "object")) {
    const problem = "options must be a table of numbers, booleans and text, such as { depth = 3 }";
    throw new InputError(problem, { line: line("options") });
  }
  return {
    bot: String(bot),
    name: name as string | undefined,
    options: options as Setup["options"],
    limits,
    folder,
  };
}

function parseToml(text: string): Table {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const problem = error.message.split("\n")[0].replace("Invalid TOML document: ", "");
    const found = quote(text.split("\n")[error.line - 1] ?? "", 40);
    throw new InputError(`${found} is not TOML: ${problem}`, { line: error.line });
  }
}

/** The line of the last of `bots`, which is written after the others, from `offset` on. */
function lastBotLine(text: string, bots: readonly BotEntry[], offset: number): number {
  for (const { bot } of bots) {
    offset += 1 + text.slice(offset + 1).search(new RegExp(`["']${RegExp.escape(`${bot}`)}["']`));
  }
  return lineAt(text, offset);
}

/** The config's paths start from the folder of `path`. `gameName` overrides its own game. */
export function parseConfig(text: string, path: string, gameName?: string): Config {
  const [folder, file] = [dirname(path), fileLabel(path)];
  const table = parseToml(text);
  const named = gameName ?? table.game;
  if (named === undefined) {
    throw new InputError('no game is named. Add a line such as game = "omok"');
  }
  const game = at(
    { line: gameName ? undefined : lineOf(text, "game") },
    () => findGame(String(named)),
  );
  const lists = ofKind("text", ...LIST_KEYS.filter((key) => key in game.options));
  const specs = { ...RUN_SPECS, ...game.options, ...lists };
  const flags: Record<string, unknown> = readKeys(table, specs, "bots", (key) => lineOf(text, key));
  for (const key of [...PATH_KEYS, ...LIST_KEYS]) {
    const given = flags[key];
    if (typeof given === "string" && given !== "-" && !isAbsolute(given)) {
      flags[key] = join(folder, given);
    }
  }
  const { bots = [] } = table;
  if (!Array.isArray(bots)) {
    const problem = 'bots must be a list, as bots = ["greedy", "random"] or as [[bots]] tables';
    throw new InputError(problem, { line: lineOf(text, "bots") });
  }
  const starts = [...text.matchAll(/^[ \t]*\[\[\s*bots\s*\]\]/gm)].map((match) => match.index);
  const entries = bots.map((entry, index) =>
    readBot(entry, resolve(folder), (key) => lineOf(text, key, starts[index]))
  );
  const placeOf = (index: number): Place => ({
    file,
    // Looked up only for an error, as doing so for every bot would take quadratic time.
    get line(): number {
      return lastBotLine(text, entries.slice(0, index + 1), text.search(/^[ \t\["']*bots\b/m));
    },
  });
  return {
    flags: { ...flags, game: game.name },
    bots: entries.map((entry, index) => ({ ...entry, place: placeOf(index) })),
    places: Object.fromEntries(
      Object.keys(table).map((key) => [camelCased(key), { file, line: lineOf(text, key) }]),
    ),
  };
}

export function readConfig(path: string, gameName?: string, options?: ReadOptions): Config {
  const text = readText(path, { ...options, maxBytes: MIB });
  return at({ file: fileLabel(path) }, () => parseConfig(text, path, gameName));
}
