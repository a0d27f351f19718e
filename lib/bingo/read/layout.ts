import { InputError } from "../../core/input_error.ts";
import { listed, plural } from "../../core/wording.ts";
import { canonical, isNumber } from "../../games/bingo/values.ts";
import type { Row } from "../../text/table.ts";
import { blockLengths, hasNameAboveEachLine, nameOf, valuesOf } from "./drafts.ts";
import type { Columns } from "./headings.ts";
import { commonest, filled, isNumberCell, type Sheet } from "./sheet.ts";
import { looksLikeTickets } from "./ticket_rows.ts";

export const LAYOUTS = ["rows", "grids", "line", "tickets", "list"] as const;
export type Layout = typeof LAYOUTS[number];

const ABOUT: Readonly<Record<Layout, string>> = {
  rows: "a name and one row of a card on each line",
  grids: "square grids, one under another",
  line: "a whole square card on each line",
  tickets: "90-ball tickets",
  list: "a name and a plain list on each line",
};

export function describeLayout(layout: Layout): string {
  return `layout "${layout}" (${ABOUT[layout]})`;
}

/** How to read a table of cards. */
export interface Reading {
  readonly layout: Layout;
  readonly columns: Columns;
  /** How many cells a row should have, and how many of them are values. */
  readonly width: number;
  readonly count: number;
}

const isCardSize = (count: number): boolean => count >= 9 && Number.isInteger(Math.sqrt(count));
const mostly = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  items.filter(test).length * 2 > items.length;

/** Whether 24 or 25 values are a 75-ball card written row by row, or column by column. */
export function ballOrder(values: readonly string[]): "rows" | "columns" | undefined {
  const cells = values.length === 24 ? values.toSpliced(12, 0, "") : values;
  const fits = (columnOf: (cell: number) => number) =>
    cells.length === 25 &&
    cells.every((value, cell) =>
      cell === 12 || Math.ceil(Number(canonical(value)) / 15) === columnOf(cell) + 1
    );
  return fits((cell) => cell % 5)
    ? "rows"
    : fits((cell) => Math.floor(cell / 5))
    ? "columns"
    : undefined;
}

/** The rows of a file's start that hold values, and the questions that tell layouts apart. */
class Survey {
  readonly rows: readonly Row[];
  readonly width: number;

  constructor(readonly sheet: Sheet) {
    const rows = sheet.sample.filter((row) => !sheet.evidence.isLabel(row));
    this.rows = rows.length > 0 ? rows : sheet.sample;
    // Of two lengths that are as common, the longer is right: cells get lost more than added.
    this.width = commonest(this.rows.map((row) => row.cells.length).sort((a, b) => a - b));
  }

  read(layout: Layout, columns: Columns): Reading {
    const { header } = this.sheet;
    const width = columns === header && header.to < Infinity ? header.cells.length : this.width;
    return { layout, columns, width, count: Math.min(columns.to, width) - columns.from };
  }

  named(place: "first" | "last"): Columns {
    const last = this.width - 1;
    return place === "first"
      ? { name: 0, from: 1, to: Infinity }
      : { name: last, from: 0, to: last };
  }

  values(columns: Columns): string[][] {
    return this.rows.map((row) => valuesOf(row, columns, Infinity));
  }

  /** How many rows a name usually has. A row with no name belongs to the name above. */
  rowsPerName(columns: Columns): number {
    let name = "";
    const names = this.rows.map((row) => name = nameOf(row, columns) || name);
    const counts = Map.groupBy(names, (name) => name);
    return commonest(names.map((name) => counts.get(name)!.length));
  }

  /** Whether the first rows could be one square card: enough of them, with hardly a repeat. */
  stacksUp(columns: Columns, side: number): boolean {
    const values = this.values(columns).slice(0, side).flat().map(canonical);
    return this.rows.length >= side - 1 && new Set(values).size >= values.length - 2;
  }

  isWholeCard(columns: Columns): boolean {
    const { count } = this.read("line", columns);
    const lettered = columns === this.sheet.header &&
      /^b1$/i.test(this.sheet.header.cells[columns.from]);
    return isCardSize(count) ||
      (count === 24 &&
        (lettered || mostly(this.values(columns), (card) => ballOrder(card) !== undefined)));
  }

  /** A column of names is text among numbers, or stays the same down a card. */
  nameColumn(): Columns | undefined {
    return [this.named("first"), this.named("last")].find((columns) => {
      const names = this.rows.map((row) => nameOf(row, columns)!);
      if (this.sheet.evidence.numeric && mostly(names, (name) => !isNumberCell(name))) return true;
      const repeats = names.filter((name, i) => i > 0 && (name === "" || name === names[i - 1]));
      return repeats.length >= Math.max(1, this.width - 3) &&
        repeats.length * 2 >= names.length - 1 &&
        this.width > 2;
    });
  }

  /** Whether the first column reads like one name or serial number for each line. */
  startsWithIds(): boolean {
    const { evidence } = this.sheet;
    const firsts = this.rows.map((row) => row.cells[0]);
    if (!evidence.numeric) {
      const others = new Set(this.rows.flatMap((row) => row.cells.slice(1)));
      return !firsts.some((first) => evidence.isCalled(first) || others.has(first)) &&
        others.values().some(evidence.isValue);
    }
    const step = (index: number) =>
      Number(canonical(firsts[index])) - Number(canonical(firsts[index - 1]));
    return firsts.length > 1 &&
      firsts.every((first, index) => isNumber(first) && (index === 0 || step(index) === 1));
  }

  ambiguous(...layouts: Layout[]): never {
    throw new InputError(
      `${plural(this.rows.length, "row")} of ${plural(this.width, "cell")} could be ` +
        `${listed(layouts.map(describeLayout), "or")}. Say which with --layout`,
      { line: this.rows[0].line },
    );
  }
}

function namedLayout(survey: Survey, columns: Columns): Layout {
  const { header } = survey.sheet;
  const { count } = survey.read("rows", columns);
  const run = survey.rowsPerName(columns);
  const headsRows = /^(c1,c2|b,i,n)/i.test(header?.cells.slice(header.from).join() ?? "");
  if (survey.isWholeCard(columns)) {
    if (run < count - 1) return "line";
    if (headsRows) return "rows";
    return survey.stacksUp(columns, count) ? survey.ambiguous("rows", "line") : "line";
  }
  if (headsRows && (count <= 5 || run > 1)) return "rows";
  if (run > 1 && run * 2 >= count) return "rows";
  return count === 4 ? survey.ambiguous("line", "list") : "list";
}

const UNNAMED: Columns = { from: 0, to: Infinity };

function unnamedReading(survey: Survey, columns: Columns): Reading {
  const { width, rows, sheet } = survey;
  const { count } = survey.read("grids", columns);
  const blocks = blockLengths(sheet);
  const mayHaveIds = columns === UNNAMED;
  const withIds = survey.named("first");
  if (count > 1 && blocks.length > 1 && blocks.includes(count)) {
    return survey.read("grids", columns);
  }
  const isFlat = survey.isWholeCard(columns);
  if (hasNameAboveEachLine(sheet)) return survey.read(isFlat ? "line" : "list", columns);
  const isFlatWithIds = mayHaveIds && survey.isWholeCard(withIds);
  if (isFlat || isFlatWithIds) {
    if (rows.length % count === 0 && survey.stacksUp(columns, count)) {
      survey.ambiguous("grids", "line");
    }
    if (isFlat && isFlatWithIds) return survey.read("line", withIds);
    if (isFlat) {
      const isSure = !mayHaveIds || !survey.startsWithIds() ||
        (sheet.evidence.numeric && rows.length < 4);
      return isSure ? survey.read("line", columns) : survey.ambiguous("line", "list");
    }
    const isBalls = mostly(survey.values(withIds), (card) => ballOrder(card) !== undefined);
    if (isBalls || survey.startsWithIds()) return survey.read("line", withIds);
    survey.ambiguous("line", "list");
  }
  // A 3x3 grid may start its rows with 1, 2 and 3, or with three words that are never called.
  if (mayHaveIds && survey.startsWithIds() && blocks.length === 1 && width > 3) {
    const isGrid = rows.length % count === 0 && survey.stacksUp(columns, count);
    if (!isGrid) return survey.read(namedLayout(survey, withIds), withIds);
    const hasName = sheet.titles.length > 0 && !rows[0].afterBlank && rows.length === count;
    if (!sheet.evidence.numeric && !hasName) survey.ambiguous("grids", "list");
  }
  return survey.read("grids", columns);
}

/** The header's columns, unless the rows below show that it does not head them all. */
function headedColumns({ sheet: { header }, width, rows }: Survey): Columns | undefined {
  if (!header || (header.name === undefined && width === header.cells.length + 1)) return undefined;
  const isBlank = header.name !== undefined && rows.every((row) => !row.cells[header.name!]);
  return isBlank && header.cells[header.name!] === "" ? { ...header, name: undefined } : header;
}

/** Works out a file's layout, or where it is `forced`, its columns. Refuses to choose between two. */
export function chooseReading(sheet: Sheet, forced?: Layout): Reading {
  const survey = new Survey(sheet);
  const headed = headedColumns(survey);
  if (forced ? forced === "tickets" : looksLikeTickets(survey.rows)) {
    const count = commonest(survey.rows.map((row) => filled(row).length));
    return { layout: "tickets", columns: headed ?? UNNAMED, width: survey.width, count };
  }
  const columns = headed ?? (forced === "grids" ? undefined : survey.nameColumn()) ?? UNNAMED;
  if (!forced) {
    return columns.name === undefined
      ? unnamedReading(survey, columns)
      : survey.read(namedLayout(survey, columns), columns);
  }
  const needsName = forced === "rows" || forced === "list" ||
    (forced === "line" && Number.isInteger(Math.sqrt(survey.width - 1)));
  const addsName = needsName && columns.name === undefined &&
    (forced === "rows" || !(headed || hasNameAboveEachLine(sheet)));
  return survey.read(forced, addsName ? survey.named("first") : columns);
}
