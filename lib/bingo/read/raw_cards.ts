import { filled, type Row } from "../../text/table.ts";
import { type Columns, isPlayerHeading } from "./headings.ts";
import type { CardTable } from "./card_table.ts";

/** A card as it was found, before it is checked. */
export interface RawCard {
  /** Absent if the file gives none. */
  player?: string;
  readonly studentId?: string;
  readonly rows: { readonly line: number; readonly values: readonly string[] }[];
  /** Whether it follows a full card of the same name with nothing between. */
  readonly runsOn?: boolean;
  /** What is already known to be wrong, on its first line. */
  problem?: string;
}

/** A row's values. Anything past the columns is kept, so that a long row is noticed. */
export function valuesOf({ cells }: Row, { from, to }: Columns, width: number): string[] {
  const values = cells.slice(from, to);
  if (cells.length > width) values.push(...cells.slice(Math.max(to, width)));
  while (values.at(-1) === "") values.pop();
  return values;
}

const withoutColon = (text: string): string =>
  text.endsWith(":") ? text.slice(0, -1).trimEnd() : text;

/** The name on a line of its own: `Ann`, `Ann:` or `Name: Ann`. */
function labelText(row: Row): string {
  const text = withoutColon(filled(row).join(" "));
  const heading = /^[^ :]+/.exec(text)?.[0] ?? "";
  const rest = text.slice(heading.length).replace(/^[ :]+/, "");
  const isPrefixed = isPlayerHeading(heading) && (row.cells.length > 1 || text.includes(":")) &&
    /\D/.test(rest);
  return isPrefixed ? rest : text;
}

export function nameOf({ cells }: Row, { name }: Columns): string | undefined {
  return name === undefined ? undefined : withoutColon(cells[name] ?? "");
}

export function studentIdOf({ cells }: Row, { studentId }: Columns): string | undefined {
  return studentId === undefined ? undefined : cells[studentId] || undefined;
}

/** The rows of a table, without a total or remarks after its last card. */
export function* withoutRemarks(table: CardTable, onRemark: (row: Row) => void): Generator<Row> {
  const held: Row[] = [];
  let lastName: string | undefined;
  for (const row of table.rows) {
    const [first] = row.cells;
    const isTotal = first !== lastName && /^((grand )?total|합계|총계)(?!\p{L})/iu.test(first);
    // A lone name is no remark: it could be a card that was cut short.
    const isRemark = row.cells.length === 1 &&
      (/^[#*(-]|:/.test(first) || first.split(" ").length > 2);
    lastName = first;
    if (isTotal || isRemark) held.push(row);
    else {
      if (held.length > 0) yield* held.splice(0);
      yield row;
    }
  }
  held.forEach(onRemark);
}

export interface CardGrid {
  readonly height: number;
  /** How many values a row should have. */
  readonly width: number;
  values(row: Row): string[];
}

/** Cards whose rows each carry the name, or only the first of which does, as merged cells leave it. */
export function* cardsByNameColumn(
  rows: Iterable<Row>,
  columns: Columns,
  grid: CardGrid,
): Generator<RawCard> {
  let card: RawCard | undefined;
  let id: string | undefined;
  for (const row of rows) {
    const name = nameOf(row, columns)!;
    const rowId = [row.cells[columns.id ?? -1], studentIdOf(row, columns)].filter(Boolean).join();
    const values = grid.values(row);
    const isOpen = card !== undefined && card.rows.length < grid.height;
    // A row of the wrong length has something else where a last column's name should be.
    const shifted = columns.name! >= columns.to && row.cells.length !== columns.name! + 1 &&
      isOpen &&
      values.length !== grid.width;
    const same = card !== undefined &&
      (name === "" || shifted || (name === card.player && (rowId === id || rowId === "")));
    if (!same || !isOpen) {
      if (card) yield card;
      const studentId = same && name === "" ? card!.studentId : studentIdOf(row, columns);
      card = { player: same ? card!.player : name, studentId, rows: [], runsOn: same };
      id = same ? id : rowId;
    }
    if (name === "" && (columns.name! >= columns.to || card!.rows.length === 0)) {
      card!.problem ??= `line ${row.line} has no name, or too few cells`;
    }
    card!.rows.push({ line: row.line, values });
  }
  if (card) yield card;
}

/** The lengths of the runs of card rows between blank rows and labels. */
export function blockLengths({ sample, classifier }: CardTable): number[] {
  const lengths = [0];
  for (const row of sample) {
    const isLabel = classifier.isLabel(row);
    if (row.afterBlank || isLabel) lengths.push(0);
    if (!isLabel) lengths[lengths.length - 1]++;
  }
  return lengths.filter((length) => length > 0);
}

/** Whether lines of values and lines with a name take turns. */
export function hasNameAboveEachLine({ titles, sample, classifier }: CardTable): boolean {
  const inTurn = (row: Row, index: number) => classifier.isLabel(row) === (index % 2 === 1);
  return titles.length > 0 && (sample.length > 2 || sample[0].cells.length > 5) &&
    sample.every(inTurn) && !sample[0].afterBlank;
}

/** Cards with no column of names: each may have a line with its name above it. */
export function* cardsByNameLine(
  table: CardTable,
  grid: CardGrid,
  onRemark: (row: Row) => void,
): Generator<RawCard> {
  const { classifier, titles, sample } = table;
  const { height, width } = grid;
  const blocks = blockLengths(table);
  // Otherwise blank rows are strays, which may fall inside a card.
  const blanksSeparate = blocks.includes(height) ||
    (blocks[0] > 1 && blocks.every((n) => n === blocks[0]));
  const isHeading = (row: Row) =>
    filled(row).length === width && !classifier.isValue(row.cells[0]) &&
    [...titles, ...sample].filter((other) => other.cells.join() === row.cells.join()).length > 1;

  const top = titles.findLast((row) => !isHeading(row));
  const cardRows = blocks.reduce((sum, length) => sum + length, 0);
  const othersNamed = sample.some((row, index) =>
    classifier.isLabel(row) && !isHeading(row) &&
    sample.slice(index + 1).some((next) => !classifier.isLabel(next))
  );
  const namesTheOnlyCard = cardRows <= height && top &&
    sample[0]?.line - top.line <= (table.header ? 2 : 1) &&
    !sample[0].afterBlank && filled(top).length !== width;
  let player = top && (othersNamed || namesTheOnlyCard) ? labelText(top) : undefined;
  let label: Row | undefined;
  let card: RawCard | undefined;
  const headings = new Set(titles.filter(isHeading).map((row) => row.cells.join()));
  for (const row of table.rows) {
    const isOpen = card !== undefined && card.rows.length < height;
    const continues = isOpen && !(row.afterBlank && blanksSeparate);
    const isLabel = classifier.isLabel(row) && !(continues && filled(row).length === width);
    if (isLabel && headings.has(row.cells.join())) continue;
    if (isLabel || !continues) {
      if (card) yield card;
      const runsOn = card !== undefined && !row.afterBlank && (blocks.length > 1);
      card = isLabel ? undefined : { player, rows: [], runsOn };
    }
    if (isLabel && /^[-=_*~]{3,}$/.test(filled(row).join(""))) continue;
    if (isLabel) {
      if (label) onRemark(label);
      [label, player] = [row, labelText(row)];
    } else {
      label = undefined;
      card!.rows.push({ line: row.line, values: grid.values(row) });
    }
  }
  if (card) yield card;
  if (label) onRemark(label);
}
