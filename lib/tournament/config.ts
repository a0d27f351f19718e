import { dirname, isAbsolute, join, resolve } from "node:path";
import * as v from "npm:valibot@1.6.0";
import { forSetting, InputError } from "../core/input_error.ts";
import { isTable, optional, parse, table, text } from "../core/schema.ts";
import { findGame } from "../games/registry.ts";
import type { BotEntry } from "../players/entry/entrant.ts";
import { LIMIT_SPECS } from "../players/limits.ts";
import { PROGRAM_SETTINGS } from "../players/program/settings.ts";
import type { Encoding } from "../text/encodings.ts";
import { knownKeys, TomlFile, tomlKey } from "../text/toml.ts";
import { TOURNAMENT_OPTIONS } from "./options.ts";

/** A tournament's settings from TOML. Their values are checked later, together with the flags. */
export interface Config {
  /** By the flags' names in camel case, with paths that work from the current folder. */
  readonly flags: Readonly<Record<string, unknown>>;
  readonly bots: readonly BotEntry[];
}

const NOT_IN_CONFIGS = ["settings", "limits", "force", "encoding", "onGame", "onWarning"];
const RUN_KEYS = [
  ...Object.keys(TOURNAMENT_OPTIONS.entries).filter((key) => !NOT_IN_CONFIGS.includes(key)),
  ...Object.keys(LIMIT_SPECS),
  "format",
  "failOnFault",
];
const PATH_KEYS = ["openings", "output", "botRoot", "log"];

const OPTIONS_WANTED = "a table of numbers, booleans and text, such as { depth = 3 }";
const BOT = v.looseObject({
  bot: text,
  name: optional(text),
  cwd: optional(text),
  ...PROGRAM_SETTINGS.entries,
  options: optional(v.pipe(
    table<NonNullable<BotEntry["options"]>>(OPTIONS_WANTED),
    v.check(
      (options) => Object.values(options).every((value) => v.is(text, value)),
      OPTIONS_WANTED,
    ),
  )),
});

function readBot(entry: unknown, folder: string): BotEntry {
  if (typeof entry === "string") return { bot: entry, folder };
  const keys = knownKeys(
    isTable(entry) ? entry : {},
    Object.keys({ ...BOT.entries, ...LIMIT_SPECS }),
  );
  if (!("bot" in keys)) throw new InputError('each of the bots needs a key such as bot = "greedy"');
  const { bot, name, options, cwd, protocol, lineEnd, ...limits } = parse(BOT, keys, tomlKey);
  return { bot, name, options, limits, folder, cwd, protocol, lineEnd };
}

/** Paths start from `folder`. `gameName` overrides the config's own game. */
function configFrom(written: Record<string, unknown>, folder: string, gameName?: string): Config {
  const named = gameName ?? parse(v.object({ game: optional(text) }), written, tomlKey).game;
  if (named === undefined) {
    throw new InputError('no game is named. Add a line such as game = "omok"');
  }
  const game = forSetting("game", () => findGame(named));
  const gameKeys = Object.keys(game.options);
  const pathKeys = [...PATH_KEYS, ...gameKeys.filter((key) => game.options[key].kind === "list")];
  const path = v.pipe(
    text,
    v.transform((to) => to === "-" || isAbsolute(to) ? to : join(folder, to)),
  );
  const schema = v.looseObject({
    ...v.entriesFromList(pathKeys, optional(path)),
    failOnFault: TOURNAMENT_OPTIONS.entries.skipBroken,
    bots: v.optional(
      v.array(v.unknown(), 'a list, as ["greedy", "random"] or as [[bots]] tables'),
      [],
    ),
  });
  const { bots, ...flags } = parse(schema, knownKeys(written, [...RUN_KEYS, ...gameKeys]), tomlKey);
  return {
    flags: { ...flags, game: game.name },
    bots: bots.map((bot, index) =>
      forSetting(`bots.${index}`, () => readBot(bot, resolve(folder)))
    ),
  };
}

export function readConfig(
  path: string,
  gameName?: string,
  encoding?: Encoding,
): Config & { readonly file: TomlFile } {
  const file = new TomlFile(path, encoding);
  try {
    return { ...configFrom(file.table, dirname(path), gameName), file };
  } catch (error) {
    throw file.locate(error);
  }
}
