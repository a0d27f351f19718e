// Reads a large square a row at a time. It accepts what `findSquare` does, except numbered margins.
import { at, InputError } from "../../core/input_error.ts";
import { grouped, plural } from "../../core/wording.ts";
import { type NumberRow, numberRow, total } from "../verify/exact.ts";
import { type SquareReport, Verifier } from "../verify/verifier.ts";
import { lineAt } from "../../text/decode.ts";
import type { Delimiter } from "../../text/delimiter.ts";
import { MIB } from "../../text/read_file.ts";
import { wholeNumber } from "./cells.ts";
import {
  blocksOf,
  holdsLists,
  notSquare,
  rowAfterPrompt,
  withoutEdgeBlanks,
} from "./find_square.ts";
import { refuseMissingValues } from "./missing_values.ts";
import { plainRowReader } from "./plain_row.ts";
import { delimiterOf, lineRows, listRows, plainText, type TextRow } from "./text_rows.ts";

/** Narrower rows could be mistaken for prose, and their squares are small enough to read whole. */
export const MIN_STREAMED_ORDER = 100;
const MAX_ROW_LENGTH = 16 * MIB;

/** How a file is laid out, as its start shows. */
export interface SquareLayout {
  readonly order: number;
  /** Absent if the rows are lists in brackets. */
  readonly delimiter?: Delimiter;
}

function rowsIn(text: string, delimiter?: Delimiter): TextRow[] {
  const plain = plainText(text);
  return withoutEdgeBlanks(delimiter ? lineRows(plain, delimiter) : listRows(plain));
}

/** The shape of a file that starts with `head`, if that holds the wide rows of a large square. */
export function detectLayout(head: string): SquareLayout | undefined {
  const inLists = holdsLists(head) && listRows(head).some(isWide);
  const whole = head.slice(0, head.lastIndexOf(inLists ? "]" : "\n") + 1);
  const delimiter = inLists ? undefined : delimiterOf(whole);
  const order = blocksOf(rowsIn(whole, delimiter))[0]?.width ?? 0;
  return order >= MIN_STREAMED_ORDER ? { order, delimiter } : undefined;
}

function isWide(row: TextRow): boolean {
  return row.cells.length >= MIN_STREAMED_ORDER;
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
    if (rest.length > MAX_ROW_LENGTH) {
      throw new InputError(`a row is longer than the limit of ${MAX_ROW_LENGTH / MIB} MiB`);
    }
  }
  yield rest;
}

/** Verifies the square in `pieces`, whose lines end in LF. */
export function verifyStream(
  pieces: Iterable<string>,
  { order, delimiter }: SquareLayout,
): SquareReport {
  const verifier = new Verifier(order), plainRow = plainRowReader(order, delimiter ?? ",");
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
    const recordLine = line;
    const start = delimiter ? 0 : record.lastIndexOf("[") + 1;
    if (!delimiter) line += lineAt(record, start) - 1;
    const body = delimiter ? record : record.slice(start, -1);
    at({ line }, () => {
      const row = plainRow(body);
      // Between two lists there is text that `body` leaves out.
      refuseMissingValues(row ? record.slice(0, start) : plainText(record), recordLine);
      if (row) add(row);
      else rowsIn(record, delimiter).forEach(addTextRow);
    });
    line += delimiter ? 1 : lineAt(body, body.length) - 1;
  }
  if (height !== order) throw new InputError(notSquare(height, order), { line: firstLine });
  return verifier.report();
}
