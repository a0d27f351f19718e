/** A config holds the rubric, and any flag, so that students can be given the very same grading. */

import { dirname, isAbsolute, join } from "node:path";
import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import * as v from "npm:valibot@1.6.0";
import { forSetting } from "../core/input_error.ts";
import { flag, isTable, parse, text } from "../core/schema.ts";
import { knownKeys, type TomlFile, tomlKey } from "../text/toml.ts";
import { OPPONENT, RUBRIC, type Rubric } from "./rubric.ts";

const RUBRIC_KEYS = ["points", "opponents", "games"];
/** Where the result goes is no part of how a class is graded. */
const NOT_IN_CONFIGS = ["config", "output", "format", "force", "feedback"];
const WORDS = v.union(
  [v.pipe(text, v.transform((word) => [word])), v.array(text)],
  "text, or a list",
);

/** Gives `command` the config's value of each flag that was not typed, and returns the rubric. */
export function applyConfig(file: TomlFile, path: string, command: CommandUnknownOpts): Rubric {
  const flags = new Map(command.options.map((option) => [option.attributeName(), option]));
  const keys = [...flags.keys()].filter((key) => !NOT_IN_CONFIGS.includes(key));
  const written = knownKeys(file.table, [...RUBRIC_KEYS, ...keys]), folder = dirname(path);
  for (const key of keys.filter((key) => key in written)) {
    if (command.getOptionValueSource(key) === "cli") continue;
    const option = flags.get(key)!, value = written[key];
    const read = <Schema extends v.GenericSchema>(schema: Schema, value: unknown) =>
      parse(schema, value, () => tomlKey(key));
    const parsed = forSetting(key, () => {
      if (option.isBoolean()) return read(flag, value);
      const items = isTable(value) && key === "set"
        ? Object.entries(value).map(([name, it]) =>
          `${name}=${typeof it === "string" ? it : JSON.stringify(it)}`
        )
        : read(WORDS, value);
      const isPath = option.flags.endsWith("<file>"), mayRepeat = key === "set" || key === "sheet";
      return (mayRepeat ? items : [items.join(",")])
        .map((word) => isPath && !isAbsolute(word) ? join(folder, word) : word)
        .reduce<unknown>((earlier, word) => option.parseArg?.(word, earlier) ?? word, undefined);
    });
    command.setOptionValueWithSource(key, parsed, "config");
  }
  const { opponents } = written;
  const named = Array.isArray(opponents)
    ? opponents.map((it, index) =>
      isTable(it)
        ? forSetting(`opponents.${index}`, () => knownKeys(it, Object.keys(OPPONENT.entries)))
        : { bot: it }
    )
    : opponents;
  return parse(RUBRIC, { ...written, opponents: named, folder }, tomlKey);
}
