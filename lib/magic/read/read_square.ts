import { at, InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/wording.ts";
import { checkPuzzleOrder, MAX_VERIFIED_ORDER } from "../limits.ts";
import { cellName } from "../names.ts";
import { numberRow } from "../verify/exact.ts";
import { type SquareReport, Verifier } from "../verify/verifier.ts";
import { decoderFor, decodeText, detectEncoding } from "../../text/decode.ts";
import type { Delimiter } from "../../text/delimiter.ts";
import type { Encoding } from "../../text/encodings.ts";
import { fileLabel, gather, MIB } from "../../text/read_file.ts";
import type { TableReader } from "../../text/table_reader.ts";
import { isBlank, wholeNumber } from "./cells.ts";
import { findSquare } from "./find_square.ts";
import { refuseMissingValues } from "./missing_values.ts";
import { plainText } from "./text_rows.ts";
import { detectLayout, MIN_STREAMED_ORDER, verifyStream } from "./stream_square.ts";

/** Enough for two rows of the largest order, however they are spaced. */
const HEAD_BYTES = MIB;
/** A file up to this size is read whole if streaming cannot make sense of it. */
const MAX_BYTES_READ_WHOLE = 16 * MIB;

/** What was read, and anything that the user should know about how. */
export interface WithNote<T> {
  readonly value: T;
  readonly note?: string;
}

/** Whether text is a square that has `null` or `None` among its own cells. */
function isPuzzle(text: string, delimiter?: Delimiter): boolean {
  if (!/null|None/.test(text)) return false;
  try {
    const { rows } = findSquare(text, false, delimiter);
    return rows.some(({ cells }) => cells.some(isBlank));
  } catch {
    return false;
  }
}

/** Verifies the square in a file's text. */
export function verifyText(text: string, delimiter?: Delimiter): WithNote<SquareReport> {
  // In a puzzle, which is for another command, `null` is a blank.
  if (!isPuzzle(text, delimiter)) refuseMissingValues(plainText(text));
  const { rows, note } = findSquare(text, false, delimiter);
  const verifier = new Verifier(rows.length);
  rows.forEach(({ line, cells }, row) =>
    at({ line }, () => {
      const blank = cells.findIndex(isBlank);
      if (blank >= 0) {
        const place = cellName(rows.length, row * rows.length + blank);
        throw new InputError(`${place} is blank. Use "magic complete" to fill blanks`);
      }
      verifier.add(numberRow(cells.map(wholeNumber)));
    })
  );
  return { value: verifier.report(), note };
}

/** Bad bytes become U+FFFD and do not throw. In a row of numbers they are then reported as a word. */
function* decoded(chunks: Iterable<Uint8Array>, encoding: Encoding): Generator<string> {
  const decoder = decoderFor(encoding, false);
  let endedInReturn = false;
  for (const chunk of chunks) {
    const text = decoder.decode(chunk, { stream: true });
    const fresh: string = endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    endedInReturn = text.endsWith("\r");
    yield fresh.includes("\r") ? fresh.replace(/\r\n?/g, "\n") : fresh;
  }
}

/** Verifies the square in a file's bytes. A large one is streamed, so it need not fit in memory. */
export function verifyChunks(
  source: Iterator<Uint8Array>,
  encoding?: Encoding,
): WithNote<SquareReport> {
  const kept: Uint8Array[] = [];
  let bytesRead = 0;
  /** The file from its start, up to `maxBytes`. Past the limit, nothing can be read again. */
  function* chunks(maxBytes = Infinity): Generator<Uint8Array> {
    yield* [...kept];
    for (let next; bytesRead < maxBytes && !(next = source.next()).done;) {
      bytesRead += next.value.length;
      if (bytesRead <= MAX_BYTES_READ_WHOLE) kept.push(next.value);
      else kept.length = 0;
      yield next.value;
    }
  }

  const head = gather(chunks(HEAD_BYTES), Infinity), isLarge = head.length >= HEAD_BYTES;
  // Detection also refuses spreadsheets, which no choice of encoding can mend.
  const detected = detectEncoding(head, isLarge);
  const layout = isLarge && detectLayout([...decoded([head], encoding ?? detected)].join(""));
  let refusal = new InputError(
    `a file over ${MAX_BYTES_READ_WHOLE / MIB} MiB must start with the rows of a square of order ` +
      `${MIN_STREAMED_ORDER} to ${grouped(MAX_VERIFIED_ORDER)}, and this one does not`,
  );
  try {
    if (layout) return { value: verifyStream(decoded(chunks(), encoding ?? detected), layout) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    refusal = error;
  }
  const whole = gather(chunks(MAX_BYTES_READ_WHOLE + 1), Infinity);
  if (bytesRead > MAX_BYTES_READ_WHOLE) throw refusal;
  return verifyText(decodeText(whole, encoding));
}

/** `path` may be `-`. Errors name the file. */
export async function verifyFile(
  reader: TableReader,
  path: string,
): Promise<WithNote<SquareReport>> {
  const opened = await reader.open(path);
  if ("text" in opened) return at(opened, () => verifyText(opened.text, opened.delimiter));
  using source = opened;
  return at({ file: fileLabel(path) }, () => verifyChunks(source, reader.flags.encoding));
}

/** The partial square in a file's text, with null for each blank. */
export function parsePuzzle(text: string, delimiter?: Delimiter): WithNote<(number | null)[][]> {
  const { rows, note } = findSquare(text, true, delimiter);
  checkPuzzleOrder(rows.length);
  const value = rows.map(({ line, cells }) =>
    at({ line }, () => cells.map((cell) => isBlank(cell) ? null : Number(wholeNumber(cell))))
  );
  return { value, note };
}

export async function readPuzzle(
  reader: TableReader,
  path: string,
): Promise<WithNote<(number | null)[][]>> {
  const table = await reader.read(path, 4 * MIB);
  // A sheet is read from A1, so a puzzle at B2 would gain a row and a column of blanks.
  if (table.delimiter && /^,+\n/.test(table.text) && !/^[^,\n]/m.test(table.text)) {
    throw new InputError(
      'row 1 and column A are empty. Move the puzzle to A1 or, if they are part of it, write "." in A1',
      table,
    );
  }
  return at(table, () => parsePuzzle(table.text, table.delimiter));
}
