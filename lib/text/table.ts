// The one reader of users' tables. Word and class lists are read in list.ts.
import { csvRecords } from "./csv_records.ts";
import { unguardFormula } from "./csv_rows.ts";
import { type Delimiter, detectDelimiter } from "./delimiter.ts";

export interface Row {
  /** The physical line, from 1, on which the row starts. */
  readonly line: number;
  /** Trimmed, with Hangul and accents composed. */
  readonly cells: readonly string[];
  /** Whether a blank row was dropped just above. */
  readonly afterBlank: boolean;
}

/** A row's cells without the empty ones. */
export const filled = (row: Row): string[] => row.cells.filter((cell) => cell !== "");

export interface TableOptions {
  /** Detected if absent. Excel's `sep=` line overrides it. */
  readonly delimiter?: Delimiter;
  /** False where cells hold spaces, as names do, so that spaces are never the delimiter. */
  readonly spaces?: boolean;
  /** Keeps every empty cell, and rows such as `,,`. Lines with no delimiter or text still go. */
  readonly keepEmpty?: boolean;
}

const SEP_LINE = /^"?sep=([^\n"])"?[,;\t ]*(?=\n|$)/i;
/** Left round a table that was copied from a chat or a README. */
const CODE_FENCE = /^```\w*$/;
/** Byte order marks of joined files, and what comes along unseen with text pasted from the web. */
const INVISIBLE = /[\ufeff\u200b\u2060\u200e\u200f]/g;

/** A table's rows one at a time, for a file too large to hold as rows. Empty columns on the left stay. */
export function* tableRows(text: string, options: TableOptions = {}): Generator<Row> {
  const plain = text.replace(INVISIBLE, "").replace(/\r\n?/g, "\n").replace(/[\u00a0\u3000]/g, " ")
    .normalize("NFC");
  const declared = SEP_LINE.exec(plain);
  const body = declared ? plain.slice(declared[0].length) : plain;
  const delimiter = declared?.[1] ?? options.delimiter ?? detectDelimiter(body, options.spaces);
  let afterBlank = false;
  for (const { line, fields } of csvRecords(body, delimiter)) {
    let cells = fields.map((field) => unguardFormula(field.trim()));
    if (delimiter === " ") cells = cells.filter((cell) => cell !== "");
    if (cells.length === 1 && CODE_FENCE.test(cells[0])) cells = [];
    if (!options.keepEmpty || cells.length === 1) { while (cells.at(-1) === "") cells.pop(); }
    if (cells.length > 0) yield { line, cells, afterBlank };
    afterBlank = cells.length === 0 && !(declared && line === 1);
  }
}

/** A table's rows, without blank rows, trailing empty cells or empty columns on the left. */
export function parseTable(text: string, options: TableOptions = {}): Row[] {
  const rows = [...tableRows(text, options)];
  return options.keepEmpty ? rows : withoutMargin(rows);
}

/** Rows without the empty columns on their left. */
export function withoutMargin(rows: Row[]): Row[] {
  const margin = rows.reduce(
    (least, row) => Math.min(least, row.cells.findIndex((cell) => cell !== "")),
    Infinity,
  );
  return margin > 0 ? rows.map((row) => ({ ...row, cells: row.cells.slice(margin) })) : rows;
}

/** A column's name without its case, width, spaces or punctuation: `Card No.` is `cardno`. */
export function headerKey(cell: string): string {
  return cell.normalize("NFKC").toLowerCase().replace(/[\s_.:-]/g, "");
}

export interface Header<Column extends string> {
  /** Where the header is in `rows`: titles come before it and data after. */
  readonly index: number;
  /** Where each column is in a row's cells. */
  readonly columns: Readonly<Record<Column, number>>;
}

const MAX_TITLE_ROWS = 50;

/**
 * The first row that names every wanted column, by its key or else by the earliest alias it has:
 * `findHeader(rows, { first: ["black", "흑"], second: ["white", "백"], score: [] })`.
 */
export function findHeader<Column extends string>(
  rows: readonly Row[],
  wanted: Readonly<Record<Column, readonly string[]>>,
): Header<Column> | undefined {
  for (const [index, row] of rows.slice(0, MAX_TITLE_ROWS + 1).entries()) {
    const keys = row.cells.map(headerKey);
    const found = Object.entries<readonly string[]>(wanted).map(([column, aliases]) => {
      const places = [column, ...aliases].map((name) => keys.indexOf(headerKey(name)));
      return [column, places.find((place) => place >= 0)];
    });
    if (found.every(([, place]) => place !== undefined)) {
      return { index, columns: Object.fromEntries(found) };
    }
  }
}
