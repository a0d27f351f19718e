import { builtInBots } from "../../../bots/catalogue.ts";
import type { BotModule, Setup } from "../../core/bot.ts";
import { isFile } from "../../text/file_problem.ts";
import { forSetting, InputError } from "../../core/input_error.ts";
import { readChoice, readOptions } from "../../core/options.ts";
import type { Rules } from "../../core/rules.ts";
import { unknownName } from "../../core/wording.ts";
import { filesOf, inFolder } from "./bot_files.ts";
import { parseBotSpec, withNumbers } from "./bot_spec.ts";
import { type BotLimits, limitsOfBot } from "../limits.ts";
import type { HashedFile } from "./file_hashes.ts";
import { distinctNames, type Nameable, pathParts } from "./names.ts";

export const LINE_ENDS = ["lf", "crlf"] as const;
export type LineEnd = typeof LINE_ENDS[number];

/** A bot of any game: its name as the command line takes it, or a module's default export. */
export type BotSource = string | BotModule<never, never>;

/** A bot, with what sets it apart from the others in its run. */
export interface BotEntry {
  readonly bot: BotSource;
  readonly name?: string;
  readonly options?: Setup["options"];
  readonly limits?: BotLimits;
  /** The folder that its paths start from, if not the current one. */
  readonly folder?: string;
  /** How the lines sent to a program end, if not as usual on this platform. */
  readonly lineEnd?: LineEnd;
}

/** What a module may read. */
export interface Sandbox {
  readonly root: string;
  /** Links in the root that lead out of it. */
  readonly denied: readonly string[];
}

export type Source =
  | { readonly kind: "built-in"; readonly bot: string }
  | { readonly kind: "function"; readonly module: BotModule }
  | { readonly kind: "module"; readonly path: string; readonly sandbox?: Sandbox }
  | {
    readonly kind: "exec";
    readonly words: readonly string[];
    readonly folder?: string;
    /** The words that name files, as whole paths. */
    readonly files: readonly string[];
    /** How a Gomocup engine describes itself. */
    readonly about?: string;
    readonly lineEnd?: LineEnd;
  };

/** A bot's hashed files, by when a change in them would reach its games. */
export interface BotFiles {
  readonly all: readonly HashedFile[];
  readonly readAtStart: readonly HashedFile[];
  readonly readAnyTime: readonly HashedFile[];
  /** Those in a program's command that are not code. */
  readonly arguments: readonly HashedFile[];
}

/** A bot that has entered a run. All but a function can be sent to a worker. */
export interface Entrant {
  readonly name: string;
  /** How it was asked for, options included. */
  readonly text: string;
  readonly source: Source;
  readonly options: Setup["options"];
  readonly limits: BotLimits;
  /** Of an outside bot's code, once it has been admitted. */
  readonly hash?: string;
  /** The hash of what else it is known to use. */
  readonly dependencies?: string;
  readonly files?: BotFiles;
  /** The folder in which it may read files that no hash covers. */
  readonly reach?: string;
}

type Unnamed = Omit<Entrant, "name" | "limits"> & Nameable;

/** The real path of a file, or undefined if `path` names none. */
function realFile(path: string): string | undefined {
  return isFile(path) ? Deno.realPathSync(path) : undefined;
}

function optionsText(options: Setup["options"]): string {
  const items = Object.entries(options).map(([key, value]) => `${key}=${value}`);
  return items.length > 0 ? `:${items.join(",")}` : "";
}

function builtInOptions(name: string, given: Setup["options"], rules: Rules): Setup["options"] {
  const bots = builtInBots(rules.game.name);
  const bot = bots.find((bot) => bot.name === name);
  if (!bot) {
    throw new InputError(unknownName(`${rules.game.name} bot`, name, bots.map((bot) => bot.name)));
  }
  const options = readOptions(bot.options ?? {}, given, name) as Setup["options"];
  bot.check?.(options, rules);
  return options;
}

function identify(entry: BotEntry, rules: Rules): Unnamed {
  const { bot, options = {}, folder } = entry;
  let { name } = entry;
  if (typeof bot === "function") {
    const word = bot.name === "" || bot.name === "default" ? "bot" : bot.name;
    const source = { kind: "function", module: bot as BotModule } as const;
    return { name, text: word, source, options, parts: [word], suffix: optionsText(options) };
  }
  const spec = parseBotSpec(bot);
  name ??= spec.name;
  if (spec.kind === "exec") {
    if (Object.keys(options).length > 0) {
      throw new InputError(`${spec.text} takes no options. Put its arguments in its command`);
    }
    const { words, text } = spec;
    const [program, files] = [inFolder(words[0], folder), filesOf(spec, folder)];
    const lineEnd = entry.lineEnd === undefined
      ? undefined
      : forSetting("lineEnd", () => readChoice("line end", entry.lineEnd, LINE_ENDS));
    const source = { kind: "exec", words, folder, files, lineEnd } as const;
    // In "python3 bot.py" the bot is the script; in "./engine weights.bin" it is the program.
    const isOwnProgram = /^[^/\\].*[/\\]/.test(words[0]) && !/python|node|java/.test(words[0]);
    const main = (isOwnProgram ? files[0] : files.find((file) => file !== program)) ?? program;
    return { name, text, source, options, parts: pathParts(realFile(main) ?? main), suffix: "" };
  }
  const suffix = optionsText({ ...spec.options, ...options });
  const text = spec.target + suffix;
  if (spec.kind === "built-in") {
    const checked = builtInOptions(spec.target, { ...spec.options, ...options }, rules);
    const source = { kind: "built-in", bot: spec.target } as const;
    return { name, text, source, options: checked, parts: [spec.target], suffix };
  }
  const typed = inFolder(spec.target, folder);
  const path = realFile(typed) ?? typed;
  const merged = { ...withNumbers(spec.options), ...options };
  const source = { kind: "module", path } as const;
  return { name, text, source, options: merged, parts: pathParts(path), suffix };
}

/** Names the bots and checks their options. Nothing is started yet. */
export function resolveEntrants(
  bots: readonly (BotSource | BotEntry)[],
  rules: Rules,
  limitsForAll: BotLimits = {},
): Entrant[] {
  const unnamed = bots.map((bot, index) =>
    forSetting(`bots.${index}`, () => {
      const entry = typeof bot === "object" ? bot : { bot };
      return { ...identify(entry, rules), limits: limitsOfBot(limitsForAll, entry.limits) };
    })
  );
  const names = distinctNames(unnamed);
  return unnamed.map(({ text, source, options, limits }, index) => ({
    name: names[index],
    text,
    source,
    options: Object.freeze({ ...options }),
    limits,
  }));
}
