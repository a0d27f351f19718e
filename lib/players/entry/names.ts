import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/wording.ts";

const MAX_NAME_LENGTH = 200;

export interface Nameable {
  /** The name that the user gave, if any. */
  readonly name?: string;
  /** Its file's whole path or, for a bot with none, one word. */
  readonly parts: readonly string[];
  /** Its options as typed, with their colon. */
  readonly suffix: string;
}

export function pathParts(path: string, hasExtension = true): string[] {
  const stem = hasExtension ? path.replace(/(?<=[^/\\])\.[^./\\]+$/, "") : path;
  return stem.split(/[/\\]/).filter((part) => part !== "");
}

/** The shortest end of a path that tells it from every other path. */
function shortestName({ parts }: Nameable, all: readonly Nameable[]): string {
  const whole = parts.join("/");
  const others = all.filter((other) => other.name === undefined && other.parts.join("/") !== whole);
  for (let length = 1; length < parts.length; length++) {
    const end = parts.slice(-length).join("/");
    if (!others.some((other) => other.parts.slice(-length).join("/") === end)) return end;
  }
  return whole;
}

/** A different name for each bot. Equal bots get `#2`, `#3` and so on. */
export function distinctNames(bots: readonly Nameable[]): string[] {
  const taken = new Set<string>();
  // Names are hashed into each bot's stream, and macOS may hand Hangul over decomposed.
  const given = bots.map(({ name }) => name?.normalize("NFC"));
  for (const [index, name] of given.entries()) {
    if (name === undefined) continue;
    const place = { setting: `bots.${index}` };
    if (name.trim() === "" || name.length > MAX_NAME_LENGTH) {
      const problem = `A bot's name has 1 to ${MAX_NAME_LENGTH} characters, not ${quote(name)}`;
      throw new InputError(problem, place);
    }
    if (taken.has(name)) {
      throw new InputError(`Two bots are named ${quote(name)}. Rename one`, place);
    }
    taken.add(name);
  }
  return bots.map((bot, index) => {
    if (given[index] !== undefined) return given[index];
    const base = (shortestName(bot, bots) + bot.suffix).normalize("NFC");
    let name = base;
    for (let copy = 2; taken.has(name); copy++) name = `${base}#${copy}`;
    taken.add(name);
    return name;
  });
}
