import { InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/wording.ts";
import { canonical, isFreeText, isNumber } from "../../games/bingo/values.ts";
import { type Row, tableRows } from "../../text/table.ts";
import {
  asCardHeader,
  callHeadingRank,
  type CardHeader,
  headsValues,
  isPlayerHeading,
} from "./headings.ts";

/** How many rows decide the layout. The rest are read as they come, and never held. */
const SAMPLE_ROWS = 600;
const MAX_TITLES = 50;
const MAX_ROW_CELLS = 20_000;

export const filled = (row: Row): string[] => row.cells.filter((cell) => cell !== "");

/** The commonest number; of equals, the last to get there. 0 if there are none. */
export function commonest(numbers: Iterable<number>): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const number of numbers) {
    counts.set(number, (counts.get(number) ?? 0) + 1);
    if (counts.get(number)! >= (counts.get(best) ?? 0)) best = number;
  }
  return best;
}

export const isNumberCell = (cell: string): boolean => isNumber(cell) || isFreeText(cell);

/** Tells values from names and titles, by the start of a file and its calls. */
export class CellClassifier {
  /** Whether the cards hold numbers, so that any other text is a name or a title. */
  readonly numeric: boolean;
  /** The usual length of a row of values. */
  readonly width: number;
  readonly #called: ReadonlySet<string>;
  readonly #rowsWith = new Map<string, number>();

  constructor(sample: readonly Row[], called: readonly string[]) {
    const wide = sample.filter((row) => filled(row).length > 1);
    const isNumeric = (row: Row) => {
      const numbers = row.cells.filter(isNumberCell).length;
      return numbers >= 2 && 2 * numbers >= filled(row).length;
    };
    const late = wide.slice(Math.floor(wide.length / 2));
    this.numeric = late.filter(isNumeric).length >= 0.5 * late.length;
    this.width = commonest(
      (this.numeric ? wide.filter(isNumeric) : wide).map((row) => row.cells.length),
    );
    this.#called = new Set(called.map(canonical));
    // Equal rows count once, or a header repeated above each card would look like values.
    for (const row of new Map(wide.map((row) => [row.cells.join(), row])).values()) {
      for (const value of new Set(row.cells.map(canonical))) {
        this.#rowsWith.set(value, (this.#rowsWith.get(value) ?? 0) + 1);
      }
    }
  }

  isCalled(cell: string): boolean {
    return this.#called.has(canonical(cell)) && callHeadingRank(cell) < 0;
  }

  /** Whether a cell is surely a value: a number, or a word that is called or is in other rows too. */
  isValue = (cell: string): boolean => {
    if (cell === "") return false;
    if (this.numeric && isNumberCell(cell)) return true;
    return this.isCalled(cell) || (!this.numeric && (this.#rowsWith.get(canonical(cell)) ?? 0) > 1);
  };

  /** Whether a row is a title or a name, rather than part of a card. */
  isLabel(row: Row): boolean {
    const cells = filled(row);
    if (cells.length === 1) return true;
    if (this.numeric) return !isNumberCell(cells[0]) && cells.filter(this.isValue).length < 2;
    return cells.length === 2 && this.width > 2 && row.cells.length < this.width &&
      !this.isValue(cells[1]);
  }
}

/** A file of cards, with what is not a card set apart. */
export interface CardTable {
  readonly classifier: CellClassifier;
  /** Rows above the first card, of which the last may be its name. */
  readonly titles: readonly Row[];
  readonly header?: CardHeader;
  readonly headerLine?: number;
  /** The start of `rows`. */
  readonly sample: readonly Row[];
  /** Every row from the first card on. Can be read once. */
  readonly rows: Iterable<Row>;
  /** The rows of calls found in the file. Complete once `rows` has been read. */
  readonly calls: readonly Row[];
}

/** Splits a list kept in one cell: `ann,"1,2,3"`, or a line of calls above spaced grids. */
function splitListCell(row: Row): Row {
  const last = row.cells.at(-1)!;
  if (row.cells.length > 2) {
    const keptCommas = row.cells[1].endsWith(",") &&
      row.cells.slice(1, -1).every((cell) => cell.endsWith(","));
    return keptCommas ? { ...row, cells: row.cells.map((cell) => cell.replace(/,$/, "")) } : row;
  }
  const mark = /[,;]/.test(last) ? /[,;]/ : /\s+/;
  const items = last.split(mark).map((item) => item.trim()).filter(Boolean);
  const isList = items.length > 2 &&
    (items.every(isNumberCell) || (items.length > 3 && /[,;]/.test(last)));
  return isList ? { ...row, cells: [...row.cells.slice(0, -1), ...items] } : row;
}

function isSureHeader({ series, cells, name = -1, from }: CardHeader): boolean {
  return series && isPlayerHeading(cells[name] ?? "") && !isNumber(cells[from]);
}

function headerOf(
  row: Row,
  next: Row | undefined,
  classifier: CellClassifier,
): CardHeader | undefined {
  const header = asCardHeader(row.cells);
  if (!header) return undefined;
  const name = row.cells[header.name ?? -1] ?? "";
  const own = row.cells.slice(header.from, header.to);
  if (isSureHeader(header)) return header;
  // Else it may be the card of a player called "Student", or a row of letters or words.
  if (name !== "" && next?.cells[header.name!] === name) return undefined;
  if (isNumber(own[0] ?? "")) return header;
  // `Name,Ann` above a grid names it; `name,numbers` heads lists.
  const isNarrow = !header.series && row.cells.length === 2 && classifier.width > 2;
  const namesFollow = classifier.numeric && next !== undefined && !isNumberCell(next.cells[0]) &&
    !classifier.isLabel(next);
  if (isNarrow && !namesFollow && !headsValues(own[0])) return undefined;
  const surely = classifier.numeric && !own.some(isNumberCell);
  return surely || !own.some(classifier.isValue) ? header : undefined;
}

const isCallLabel = (row: Row, classifier: CellClassifier): boolean =>
  row.cells.length !== classifier.width && row.cells[0].length < 20 &&
  /^[^\d+-]/.test(row.cells[0]) &&
  callHeadingRank(row.cells[0]) === 0;

/** How many rows from the first are calls: a labelled list, or a list set apart from the cards. */
function callRowCount(rows: readonly Row[], classifier: CellClassifier, expected: boolean): number {
  const labelled = isCallLabel(rows[0], classifier);
  if (!labelled && (rows.length < 2 || filled(rows[0]).filter(classifier.isValue).length < 2)) {
    return 0;
  }
  const gap = rows.findIndex((row, index) => index > 0 && row.afterBlank);
  const below = rows.slice(Math.max(gap, 1)).filter((row) => !classifier.isLabel(row));
  const width = commonest(below.map((row) => row.cells.length));
  const length = rows[0].cells.length;
  const standsOut = expected
    ? length > width + 1 || (gap === 1 && (length !== width || rows[2]?.afterBlank === false))
    : length > 2 * width && classifier.isValue(rows[0].cells[0]);
  if (!labelled && !(standsOut && below.length > 0)) return 0;
  const runsIntoCards = rows.slice(1, 3).every((row) => row.cells.length === width) && gap > 2;
  return gap > 0 && !runsIntoCards && !headerOf(rows[1], rows[2], classifier) ? gap : 1;
}

/** Empty columns on the left, unless they are the blanks of a 90-ball ticket. */
function marginOf(rows: readonly Row[]): number {
  const wide = rows.filter((row) => filled(row).length > 1);
  const starts = wide.map((row) => row.cells.findIndex((cell) => cell !== ""));
  const gapped = wide.filter((row, index) => row.cells.includes("", starts[index]));
  return wide.length === 0 || 2 * gapped.length >= wide.length ? 0 : Math.min(...starts);
}

/** `called` is the text of a separate file of calls; without one, calls are expected in this file. */
export function readCardTable(text: string, called?: readonly string[]): CardTable {
  const source = tableRows(text).filter((row) =>
    !/^#( |$)/.test(row.cells[0]) || row.cells.length > 1
  );
  const first: Row[] = [];
  for (let next; first.length < SAMPLE_ROWS && !(next = source.next()).done;) {
    first.push(next.value);
  }
  const margin = marginOf(first);
  const tidy = (row: Row): Row => {
    const isIndented = margin > 0 && row.cells.slice(0, margin).join("") === "";
    const opened = splitListCell(isIndented ? { ...row, cells: row.cells.slice(margin) } : row);
    if (opened.cells.length <= MAX_ROW_CELLS) return opened;
    throw new InputError(
      `found more cells on one line than the limit of ${grouped(MAX_ROW_CELLS)}`,
      {
        line: row.line,
      },
    );
  };
  const sample = first.map(tidy);
  const classifier = new CellClassifier(sample, called ?? []);
  const titles: Row[] = [];
  const calls: Row[] = [];
  let header: CardHeader | undefined;
  let headerLine: number | undefined;
  while (sample.length > 0 && !header && titles.length < MAX_TITLES) {
    header = headerOf(sample[0], sample[1], classifier);
    const callRows = header || calls.length > 0 ? 0 : callRowCount(sample, classifier, !called);
    const headed = () =>
      sample.slice(1, 3).some((row) => {
        const below = asCardHeader(row.cells);
        return below && isSureHeader(below);
      });
    const setOff = () =>
      sample[1]?.afterBlank && sample[0].cells.length !== classifier.width &&
      sample[0].cells.filter(classifier.isValue).length < 2;
    if (header) headerLine = sample.shift()!.line;
    else if (callRows > 0) calls.push(...sample.splice(0, callRows));
    else if (classifier.isLabel(sample[0]) || headed() || setOff()) titles.push(sample.shift()!);
    else break;
  }

  const heading = header?.cells.join();
  const isCardRow = (row: Row) => row.cells[0] !== header?.cells[0] || row.cells.join() !== heading;
  const startsCalls = (row: Row) =>
    isCallLabel(row, classifier) && (header?.call === undefined) &&
    (row.afterBlank || row.cells.length === 1 || row.cells.length > classifier.width + 1);
  const withoutCall = (row: Row): Row => {
    if (header?.call === undefined) return row;
    const cells = row.cells.map((cell, column) => column === header.call ? "" : cell);
    while (cells.at(-1) === "") cells.pop();
    return { ...row, cells };
  };
  function* rows(): Generator<Row> {
    let inCalls = false;
    for (const part of [sample, source.map(tidy)]) {
      for (const row of part) {
        inCalls ||= startsCalls(row);
        if (inCalls) calls.push(row);
        if (inCalls || !isCardRow(row)) continue;
        const call = header?.call === undefined ? undefined : row.cells[header.call];
        if (call) calls.push({ ...row, cells: [call] });
        const rest = withoutCall(row);
        if (rest.cells.length > 0) yield rest;
      }
    }
  }
  const end = sample.findIndex(startsCalls);
  const cardRows = sample.slice(0, end < 0 ? undefined : end).filter(isCardRow).map(withoutCall)
    .filter((row) => row.cells.length > 0);
  return { classifier, titles, header, headerLine, calls, sample: cardRows, rows: rows() };
}
