import type { TextStyle } from "../core/game.ts";
import { InputError } from "../core/input_error.ts";
import { readChoice } from "../core/options.ts";
import { plural } from "../core/wording.ts";
import type { Rule } from "../games/omok/rules.ts";
import type { RefereedGame } from "./record.ts";
import { referee } from "./referee.ts";
import { textStyle } from "../text/columns.ts";
import { type Line, textLines } from "../text/lines.ts";
import { type ReplayedGame, replayedGame } from "./game_lines.ts";
import { writePsq } from "./psq.ts";
import { ReadContext } from "./read_context.ts";
import { joined } from "../text/read_file.ts";
import { readRecords } from "./recognise.ts";
import { writeSgf } from "./sgf.ts";
import { writeSvg } from "./svg.ts";
import { fullText, summaryText } from "./text.ts";

export const RECORD_FORMATS = ["text", "jsonl", "sgf", "psq", "svg"] as const;
export type RecordFormat = typeof RECORD_FORMATS[number];

export interface ReplayOptions {
  /** Omok's rule, whatever the text says. Without it: the text's, or else freestyle. */
  readonly rule?: Rule;
  /** Omok's board, for a text that names none. Without it: 15. */
  readonly size?: number;
  /** Omok is drawn after this many moves, whatever the text says. */
  readonly maxMoves?: number;
  /** Only this game: a run file's `index`, or else its place in the text, from 0. */
  readonly index?: number;
  /** Told, once each, what was assumed, overridden or left out. */
  readonly onNote?: (message: string) => void;
}

/** Referees a file's games one at a time, so that its length costs no memory. */
export function* refereeGames(
  lines: Iterable<Line>,
  options: ReplayOptions,
  path?: string,
): Generator<RefereedGame> {
  const { index } = options;
  let [count, lowest, highest] = [0, Infinity, 0];
  for (const record of readRecords(lines, new ReadContext(options, options.onNote, path))) {
    if (index === undefined || index === record.index) yield referee(record);
    if (index === record.index) return;
    count++;
    lowest = Math.min(lowest, record.index);
    highest = Math.max(highest, record.index);
  }
  if (count === 0) {
    throw new InputError("found no game, where a run file, SGF, PSQ or moves like h8i9 are wanted");
  }
  if (index === undefined) return;
  const range = count === 1 ? `index ${lowest}` : `indices from ${lowest} to ${highest}`;
  const found = `${count === 1 ? "is" : "are"} ${plural(count, "game")}`;
  throw new InputError(`no game has index ${index}: there ${found}, with ${range}`);
}

/** The text of refereed games in a format, a piece at a time. */
export function* writeGames(
  games: IteratorObject<RefereedGame>,
  format: RecordFormat,
  style: TextStyle,
): Generator<string> {
  if (format === "sgf") return yield* games.map(writeSgf);
  if (format === "jsonl") return yield* games.map((v) => `${JSON.stringify(replayedGame(v))}\n`);
  const head = [games.next().value, games.next().value].filter(Boolean) as RefereedGame[];
  if (format === "text") {
    yield* head.length > 1 ? summaryText(joined(head, games)) : [fullText(head[0], style)];
  } else if (head.length > 1) {
    games.return?.();
    throw new InputError(
      `${format.toUpperCase()} holds one game, and there are several here. ` +
        `Pick one, as with --index ${head[0].record.index}`,
    );
  } else {
    yield format === "psq" ? writePsq(head[0]) : writeSvg(head[0]);
  }
}

function linesOf(text: string): Iterable<Line> {
  return textLines([new TextEncoder().encode(text)], "utf-8");
}

/**
 * Referees every game in the text of a run file, SGF, PSQ or move lists. A game that breaks the
 * rules has a `problem`; text that cannot be parsed throws an InputError.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { replay } from "hanpan";
 *
 * assert.deepEqual(replay("f8a1g8c1h5e1h6g1", { rule: "renju" })[0].forbidden, ["h8"]);
 * ```
 */
export function replay(text: string, options: ReplayOptions = {}): ReplayedGame[] {
  return refereeGames(linesOf(text), options).map(replayedGame).toArray();
}

/**
 * Referees the games in `text` as `replay` does, and writes them as the command would.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { convertRecords } from "hanpan";
 *
 * assert.ok(convertRecords("h8i9", "sgf").includes(";B[hh];W[ii]"));
 * ```
 */
export function convertRecords(
  text: string,
  format: RecordFormat,
  options: ReplayOptions = {},
): string {
  const checked = readChoice("format", format, RECORD_FORMATS);
  return [...writeGames(refereeGames(linesOf(text), options), checked, textStyle(false))].join("");
}
