// A run file is cut into parts whose games are in order, so that the parts can be merged.
// Files joined with cat give one part each.
import { InputError } from "../core/input_error.ts";
import { grouped } from "../core/wording.ts";
import { type Line, textLines } from "../text/lines.ts";
import { parseFields } from "../runs/run_file.ts";
import type { Scratch } from "../text/scratch.ts";

export const MAX_PARTS = 2048;
const HEADER_START = /\{\s*"type"\s*:\s*"run"/g;
/** A quick first test. With its opening quote it would match part way at every move. */
const HEADER_HINT = 'run"';
const INDEX = /"index"\s*:\s*(\d+)/;
const BATCH_CHARACTERS = 1 << 16;

/** A header, then games in order. */
export type Part = () => Iterable<Line>;

interface Start {
  /** How many of the file's lines come before the part. */
  readonly position: number;
  readonly line: number;
  /** An earlier header, for a part that has none of its own. */
  readonly borrowed?: Line;
}

export function checkPartCount(parts: number): void {
  if (parts <= MAX_PARTS) return;
  throw new InputError(
    `more than the limit of ${grouped(MAX_PARTS)} files, shards or stretches of games in order`,
  );
}

/** Parts a header from the torn or unended line that `cat` ran it on to. */
function* unjoined(lines: Iterable<Line>): Generator<Line> {
  for (const line of lines) {
    let start = 0;
    if (line.text.includes(HEADER_HINT)) {
      for (const { index } of line.text.matchAll(HEADER_START)) {
        if (index > 0) yield { ...line, text: line.text.slice(start, index), ended: false };
        start = index;
      }
    }
    yield start === 0 ? line : { ...line, text: line.text.slice(start) };
  }
}

function findStarts(lines: Iterable<Line>): Start[] {
  const starts: Start[] = [{ position: 0, line: 1 }];
  let header: Line | undefined;
  let [position, lastIndex] = [0, -1];
  for (const line of lines) {
    if (line.text.includes(HEADER_HINT) && parseFields(line.text.trim())?.type === "run") {
      if (position > 0) starts.push({ position, line: line.line });
      [header, lastIndex] = [line, -1];
    } else if (header) {
      const index = Number(INDEX.exec(line.text)?.[1] ?? lastIndex);
      if (index < lastIndex) starts.push({ position, line: line.line, borrowed: header });
      lastIndex = index;
    }
    checkPartCount(starts.length);
    position++;
  }
  return starts;
}

/** The text of the next `count` lines, in batches. */
function* nextText(lines: Iterator<Line>, count: number): Generator<string> {
  let batch = "";
  for (let taken = 0; taken < count; taken++) {
    const next = lines.next();
    if (next.done) break;
    batch += next.value.ended ? `${next.value.text}\n` : next.value.text;
    if (batch.length < BATCH_CHARACTERS) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

/** A file that is one part is read where it lies; the parts of any other are copied to `scratch`. */
export function partsOf(lines: () => Iterable<Line>, scratch: Scratch): Part[] {
  const starts = findStarts(unjoined(lines()));
  if (starts.length === 1) return [lines];
  const reader = unjoined(lines());
  return starts.map(({ position, line: first, borrowed }, part) => {
    const bytes = scratch.keep(
      nextText(reader, (starts[part + 1]?.position ?? Infinity) - position),
    );
    return function* () {
      if (borrowed) yield borrowed;
      for (const line of textLines(bytes(), "utf-8")) {
        yield { ...line, line: first + line.line - 1 };
      }
    };
  });
}
