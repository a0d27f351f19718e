// Reads a large square a row at a time. It takes what `findSquare` takes, but for numbered margins.
import { at, InputError } from "../../core/input_error.ts";
import { grouped, plural } from "../../core/wording.ts";
import { type NumberRow, numberRow, total } from "../../magic/verify/exact.ts";
import { type Verdict, Verifier } from "../../magic/verify/verifier.ts";
import type { Delimiter } from "../delimiter.ts";
import { MIB } from "../read_file.ts";
import { wholeNumber } from "./cells.ts";
import {
  blocksOf,
  holdsLists,
  notSquare,
  rowAfterPrompt,
  withoutEdgeBlanks,
} from "./find_square.ts";
import { delimiterOf, lineRows, listRows, plainText, type TextRow } from "./text_rows.ts";

/** Narrower rows could be mistaken for prose, and their squares are small enough to read whole. */
const SMALLEST_STREAMED_ORDER = 100;
const LONGEST_ROW = 16 * MIB;
const [TAB, NEWLINE, SPACE, QUOTE, MINUS, ZERO, BAR] = [...'\t\n "-0|'].map((c) => c.charCodeAt(0));

/** How a file is laid out, as its start shows. */
export interface Shape {
  readonly order: number;
  /** Absent if the rows are lists in brackets. */
  readonly delimiter?: Delimiter;
}

function rowsIn(text: string, delimiter?: Delimiter): TextRow[] {
  const plain = plainText(text);
  return withoutEdgeBlanks(delimiter ? lineRows(plain, delimiter) : listRows(plain));
}

/** The shape of a file that starts with `head`, if that holds the wide rows of a large square. */
export function shapeOf(head: string): Shape | undefined {
  const inLists = holdsLists(head) && listRows(head).some(isWide);
  const whole = head.slice(0, head.lastIndexOf(inLists ? "]" : "\n") + 1);
  const delimiter = inLists ? undefined : delimiterOf(whole);
  const order = blocksOf(rowsIn(whole, delimiter))[0]?.width ?? 0;
  return order >= SMALLEST_STREAMED_ORDER ? { order, delimiter } : undefined;
}

function isWide(row: TextRow): boolean {
  return row.cells.length >= SMALLEST_STREAMED_ORDER;
}

/** Cuts text after each `end`. */
function* records(pieces: Iterable<string>, end: string): Generator<string> {
  let rest = "";
  for (const piece of pieces) {
    let from = 0;
    for (let to; (to = piece.indexOf(end, from) + 1) > 0; from = to, rest = "") {
      yield rest + piece.slice(from, to);
    }
    rest += piece.slice(from);
    if (rest.length > LONGEST_ROW) {
      throw new InputError(`a row is longer than the limit of ${LONGEST_ROW / MIB} MiB`);
    }
  }
  yield rest;
}

/**
 * The fast path: fills `row` if `text` is just that many 32-bit numbers, with at most one `mark`
 * between each two. Anything else is left to the general reader.
 */
function readPlainRow(text: string, mark: number, row: Int32Array): boolean {
  let count = 0, marks = 0;
  for (let i = 0; i < text.length;) {
    let code = text.charCodeAt(i++);
    if (code === SPACE || code === NEWLINE || code === TAB && mark !== TAB) continue;
    if (code === mark) {
      marks++;
      continue;
    }
    if (count > 0 && (marks > 1 || marks === 0 && mark !== BAR)) return false;
    const isQuoted = code === QUOTE;
    if (isQuoted) code = text.charCodeAt(i++);
    const sign = code === MINUS ? -1 : 1, start = code === MINUS ? i : i - 1;
    let value = 0;
    for (i = start; i < text.length && (code = text.charCodeAt(i) - ZERO) >>> 0 < 10; i++) {
      value = value * 10 + code | 0;
    }
    if (i === start || i - start > 9 || count === row.length) return false;
    if (isQuoted ? text.charCodeAt(i++) !== QUOTE : code + ZERO === MINUS) return false;
    row[count++] = sign * value;
    marks = 0;
  }
  return count === row.length;
}

function countLines(text: string, end = text.length): number {
  let lines = 0;
  for (let i = text.indexOf("\n"); i >= 0 && i < end; i = text.indexOf("\n", i + 1)) lines++;
  return lines;
}

/** Verifies the square in `pieces`, whose lines end in LF. */
export function verifyStream(pieces: Iterable<string>, { order, delimiter }: Shape): Verdict {
  const verifier = new Verifier(order), plainRow = new Int32Array(order);
  const mark = delimiter === " " ? BAR : (delimiter ?? ",").charCodeAt(0);
  let [line, firstLine, height, labels] = [1, 1, 0, 0];
  const add = (row: NumberRow): void => {
    if (height === 0) {
      firstLine = line;
      if (row[order - 1] !== 0 && total(row) === 2n * BigInt(row[order - 1])) {
        throw new InputError("the row ends in its total, which a file this large may not have");
      }
    }
    if (height++ < order) verifier.add(row);
  };
  const addTextRow = (found: TextRow): void => {
    const isInside = height > 0 && height < order;
    const row = height === 0 ? rowAfterPrompt(found, order) ?? found : found;
    if (height <= 1) labels = row.before.length;
    const isRemark = height === order && row.before.length !== labels;
    if (!isInside && (!isWide(row) || isRemark)) return;
    if (row.cells.length === order) return add(numberRow(row.cells.map(wholeNumber)));
    [...row.after.slice(0, 1), ...row.before.slice(labels)].forEach(wholeNumber);
    throw new InputError(
      `this row has ${plural(row.cells.length, "cell")}, but others have ${grouped(order)}`,
    );
  };

  for (const record of records(pieces, delimiter ? "\n" : "]")) {
    const start = delimiter ? 0 : record.lastIndexOf("[") + 1;
    if (!delimiter) line += countLines(record, start);
    const body = delimiter ? record : record.slice(start, -1);
    at({ line }, () => {
      if (readPlainRow(body, mark, plainRow)) add(plainRow);
      else rowsIn(record, delimiter).forEach(addTextRow);
    });
    line += delimiter ? 1 : countLines(body);
  }
  if (height !== order) throw new InputError(notSquare(height, order), { line: firstLine });
  return verifier.verdict();
}
