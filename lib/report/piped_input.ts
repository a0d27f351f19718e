// Input from a pipe may never end, so it is checked as it comes, before any of it is stored.
import { InputError } from "../core/input_error.ts";
import { grouped } from "../core/wording.ts";
import { runEntries } from "../runs/run_file.ts";
import type { Line } from "../text/lines.ts";
import { MIB } from "../text/read_file.ts";
import { checkSegmentCount, splitJoined } from "./segments.ts";

const MAX_PIPED_GIB = 4;
/** Lines in a row that are blank, or repeat the game before. */
const MAX_IDLE_LINES = 100_000;

/** Reads the start of `chunks` with `look`, and gives its result and all of the chunks again. */
export function peek<T>(
  chunks: IterableIterator<Uint8Array>,
  look: (chunks: Iterable<Uint8Array>) => T,
): [T, Iterable<Uint8Array>] {
  const seen: Uint8Array[] = [];
  function* start(): Generator<Uint8Array> {
    for (let next = chunks.next(); !next.done; next = chunks.next()) {
      seen.push(next.value);
      yield next.value;
    }
  }
  function* whole(): Generator<Uint8Array> {
    yield* seen.splice(0);
    yield* chunks;
  }
  return [look(start()), whole()];
}

/** Passes a run file's lines on, and stops at the first that is wrong or past a limit. */
export function* checkedLines(lines: Iterable<Line>): Generator<Line> {
  const unsent: Line[] = [];
  let [length, idle, segments, lastIndex] = [0, 0, 0, -1];
  function* counted(): Generator<Line> {
    for (const line of lines) {
      if ((length += line.text.length + 1) > MAX_PIPED_GIB * 1024 * MIB) {
        throw new InputError(
          `more than the limit of ${MAX_PIPED_GIB} GiB was piped in. Save it, and name the file`,
        );
      }
      if (++idle > MAX_IDLE_LINES) {
        const problem = `${grouped(MAX_IDLE_LINES)} lines in a row hold no new game`;
        throw new InputError(problem, { line: line.line });
      }
      unsent.push(line.text.trim() === "" ? { ...line, text: "" } : line);
      yield line;
    }
  }
  for (const entry of runEntries(splitJoined(counted()))) {
    const index = entry.kind === "game" ? entry.game.index : -1;
    if (entry.kind === "header" || entry.kind === "game" && index < lastIndex) {
      checkSegmentCount(++segments);
    }
    if (index !== lastIndex) idle = 0;
    lastIndex = index;
    yield* unsent.splice(0);
  }
  yield* unsent;
}
