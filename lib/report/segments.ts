// A segment is a stretch of a run file whose games are in order, so that it can be merged.
// Files joined with cat give one segment each.
import { InputError } from "../core/input_error.ts";
import { grouped } from "../core/wording.ts";
import { type Line, textLines } from "../text/lines.ts";
import { parseFields } from "../runs/run_file.ts";
import type { Scratch } from "../text/scratch.ts";

export const MAX_SEGMENTS = 2048;
const HEADER_START = /\{\s*"type"\s*:\s*"run"/g;
/** A cheap filter. It omits the opening quote, which is too common to search for. */
const HEADER_HINT = 'run"';
const INDEX = /"index"\s*:\s*(\d+)/;
const BATCH_CHARACTERS = 1 << 16;

/** A header, then games in order. */
export type Segment = () => Iterable<Line>;

interface SegmentStart {
  /** How many of the file's lines come before the segment. */
  readonly position: number;
  readonly line: number;
  /** An earlier header, if the segment has none. */
  readonly header?: Line;
}

export function checkSegmentCount(segments: number): void {
  if (segments <= MAX_SEGMENTS) return;
  throw new InputError(
    `more than the limit of ${grouped(MAX_SEGMENTS)} files, shards or stretches of games in order`,
  );
}

/** Splits off a header that `cat` joined to a last line with no line end. */
export function* splitJoined(lines: Iterable<Line>): Generator<Line> {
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

function findStarts(lines: Iterable<Line>): SegmentStart[] {
  const starts: SegmentStart[] = [{ position: 0, line: 1 }];
  let header: Line | undefined;
  let [position, lastIndex] = [0, -1];
  for (const line of lines) {
    if (line.text.includes(HEADER_HINT) && parseFields(line.text.trim())?.type === "run") {
      if (position > 0) starts.push({ position, line: line.line });
      [header, lastIndex] = [line, -1];
    } else if (header) {
      const index = Number(INDEX.exec(line.text)?.[1] ?? lastIndex);
      if (index < lastIndex) starts.push({ position, line: line.line, header });
      lastIndex = index;
    }
    checkSegmentCount(starts.length);
    position++;
  }
  return starts;
}

/** The text of the next `count` lines, in batches. */
export function* nextText(lines: Iterator<Line>, count = Infinity): Generator<string> {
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

/** A file of one segment is read in place. Several are copied to `scratch`. */
export function segmentsOf(lines: () => Iterable<Line>, scratch: Scratch): Segment[] {
  const starts = findStarts(splitJoined(lines()));
  if (starts.length === 1) return [lines];
  const reader = splitJoined(lines());
  return starts.map(({ position, line: first, header }, segment) => {
    const bytes = scratch.keep(
      nextText(reader, (starts[segment + 1]?.position ?? Infinity) - position),
    );
    return function* () {
      if (header) yield header;
      for (const line of textLines(bytes(), "utf-8")) {
        yield { ...line, line: first + line.line - 1 };
      }
    };
  });
}
