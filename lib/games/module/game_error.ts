import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { GameError } from "../../core/game_error.ts";
import type { Place } from "../../core/input_error.ts";
import { ownUrl } from "../../core/root.ts";
import { clip, grouped, printable } from "../../core/wording.ts";
import { CALL_LIMIT_MS, type FunctionName, type LoadedModule } from "./contract.ts";

/** What a game must do, as `check` lists it. */
export const GAME_CHECKS = [
  "runs",
  "ends",
  "scores",
  "json",
  "unchanged",
  "repeats",
  "parse",
] as const;
export type GameCheck = typeof GAME_CHECKS[number];

/** A function of the game broke the contract. The message goes on from the function's name. */
export class RuleBroken extends Error {
  constructor(readonly check: GameCheck, message: string) {
    super(message);
  }
}

export const NEVER_RETURNED = `did not return within ${grouped(CALL_LIMIT_MS / 1000)} seconds`;

export function shown(value: unknown): string {
  return clip(Deno.inspect(value, { depth: 2, breakLength: Infinity, colors: false }), 120);
}

const LIBRARY = ownUrl("lib/");
const FRAME = /^\s+at .*?(file:[^\s?]*?)(?:\?\S*?)?:(\d+):\d+/gm;

/** The line that threw: the innermost one outside hanpan, which may be in a file the game imports. */
export function placeOfThrow(
  { file }: Pick<LoadedModule, "file">,
  thrown: unknown,
): Place | undefined {
  const frames = thrown instanceof Error ? [...String(thrown.stack).matchAll(FRAME)] : [];
  const [, url, line] = frames.find(([, url]) => !url.startsWith(LIBRARY)) ?? [];
  if (url === undefined) return undefined;
  const path = fileURLToPath(url);
  if (!file) return { file: basename(path), line: Number(line) };
  const imported = join(dirname(file.label), relative(dirname(file.path), path));
  return { file: path === file.path ? file.label : imported, line: Number(line) };
}

/** Where a function is written, for a mistake that leaves no stack, such as a wrong answer. */
function placeOfFunction({ file }: LoadedModule, name: FunctionName): Place {
  const lines = file?.text.split("\n") ?? [];
  const patterns = [
    `^(export\\s+)?(function|const)\\s+${name}\\b`,
    `^\\s*${name}\\s*(:.*(=>|function)|\\(.*\\{)`,
    `(?<![.\\w])${name}\\s*[:(,]`,
  ].map((pattern) => new RegExp(pattern));
  const found = patterns.map((pattern) => lines.findLastIndex((line) => pattern.test(line)));
  const index = found.find((index) => index >= 0);
  return { file: file?.label, line: index === undefined ? undefined : index + 1 };
}

export function thrownText(thrown: unknown): string {
  if (!(thrown instanceof Error)) return shown(thrown);
  return `${thrown.name}: ${clip(String(thrown.message).split("\n")[0], 300)}`;
}

/** How V8 words a change to something frozen. */
const FROZEN = /read only property|not extensible|Cannot (delete|remove|redefine) property/;

/** What the game's function `name` did wrong, after `moves`. */
export function gameError(
  loaded: LoadedModule,
  name: FunctionName,
  thrown: unknown,
  moves: readonly string[],
): GameError {
  const error = (check: GameCheck, what: string, place = placeOfFunction(loaded, name)) =>
    new GameError(printable(`the game's ${name} ${what}`), place, check, moves);
  if (thrown instanceof RuleBroken) return error(thrown.check, thrown.message);
  const [text, place] = [thrownText(thrown), placeOfThrow(loaded, thrown)];
  return thrown instanceof TypeError && FROZEN.test(text)
    ? error("unchanged", `changed data in place, where it must make a copy (${text})`, place)
    : error("runs", `threw ${text}`, place);
}
