import type { Setup } from "../../core/bot.ts";
import { InputError } from "../../core/input_error.ts";
import { type OptionValue, toNumber } from "../../core/options.ts";
import { quote } from "../../core/wording.ts";

/** A bot as the command line names it, taken apart. */
export type BotSpec =
  & {
    readonly name?: string;
    /** All but the name. */
    readonly text: string;
  }
  & (
    | { readonly kind: "built-in" | "module"; readonly target: string; readonly options: Typed }
    | { readonly kind: "exec"; readonly words: readonly string[] }
  );

/** Options as they were typed. One with no `=` is true. */
type Typed = Readonly<Record<string, string | boolean>>;

const NAMED = /^([^:/\\\s=]+)=(.*)$/s;
const MODULE = /^(.*?\.(?:[cm]?[jt]s|[jt]sx))(?::(.*))?$/is;
const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+|(["'])/g;

/** Splits at spaces outside quotes. Nothing else is special, so Windows paths survive. */
function splitWords(command: string): string[] {
  return [...command.matchAll(WORD)].map(([word, unclosed]) => {
    if (unclosed) throw new InputError(`The command ${quote(command)} has an unclosed ${unclosed}`);
    return word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2");
  });
}

function parseOptions(text: string, spec: string): Typed {
  const options = new Map<string, string | boolean>();
  for (const item of text.split(",").filter((item) => item.trim() !== "")) {
    const [, key, value = "true"] = /^\s*([^=]*?)\s*(?:=(.*))?$/s.exec(item)!;
    if (key === "" || options.has(key)) {
      const problem = key === "" ? "has no name" : "is given twice";
      throw new InputError(
        `In ${quote(spec)}, the option ${quote(item)} ${problem}. Write a=1,b=2`,
      );
    }
    options.set(key, value === "true" || value === "false" ? value === "true" : value);
  }
  return Object.fromEntries(options);
}

/** A module has no specs for its options, so whatever spells a number is one. */
export function withNumbers(options: Typed): Setup["options"] {
  const typed = (value: string | boolean): OptionValue =>
    Number.isFinite(toNumber(value)) ? toNumber(value) : value;
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [key, typed(value)]));
}

export function parseBotSpec(spec: string): BotSpec {
  const [, name, text = spec] = NAMED.exec(spec) ?? [];
  if (text.startsWith("exec:")) {
    const words = splitWords(text.slice("exec:".length));
    if (!words[0]) throw new InputError('exec: needs a command, as in "exec:python3 bot.py"');
    return { name, text, kind: "exec", words };
  }
  // Two letters before a colon, since one is a drive.
  const builtIn = /^([\w-]{2,}):(.*)$/s.exec(text);
  const module = builtIn ? null : MODULE.exec(text);
  const [, target = text, options = ""] = builtIn ?? module ?? [];
  if (!module && /[./\\]/.test(target)) {
    throw new InputError(
      `${quote(text)} is no built-in bot, and no .ts or .js module. To run a program, ` +
        `write its command after exec:, as in "exec:./my_bot" or "exec:python3 bot.py"`,
    );
  }
  const kind = module ? "module" : "built-in";
  return { name, text, kind, target, options: parseOptions(options, spec) };
}
