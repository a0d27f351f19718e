import type { Row } from "../../text/table.ts";
import { type Columns, isPlayerHeading } from "./headings.ts";
import { filled, type Sheet } from "./sheet.ts";

/** A card as it was found, before it is checked. */
export interface Draft {
  /** Absent if the file gives none. */
  player?: string;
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

/** The rows of a table, without a total or remarks after its last card. */
export function* withoutRemarks(sheet: Sheet, onRemark: (row: Row) => void): Generator<Row> {
  const held: Row[] = [];
  let lastName: string | undefined;
  for (const row of sheet.rows) {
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

export interface Stacking {
  readonly height: number;
  /** How many values a row should have. */
  readonly width: number;
  values(row: Row): string[];
}

/** Cards whose rows each carry the name, or only the first of which does, as merged cells leave it. */
export function* namedStacks(
  rows: Iterable<Row>,
  columns: Columns,
  stacking: Stacking,
): Generator<Draft> {
  let draft: Draft | undefined;
  let id: string | undefined;
  for (const row of rows) {
    const name = nameOf(row, columns)!;
    const rowId = row.cells[columns.id ?? -1] ?? "";
    const values = stacking.values(row);
    const isOpen = draft !== undefined && draft.rows.length < stacking.height;
    // A row of the wrong length has something else where a last column's name should be.
    const shifted = columns.name! >= columns.to && row.cells.length !== columns.name! + 1 &&
      isOpen &&
      values.length !== stacking.width;
    const same = draft !== undefined &&
      (name === "" || shifted || (name === draft.player && (rowId === id || rowId === "")));
    if (!same || !isOpen) {
      if (draft) yield draft;
      draft = { player: same ? draft!.player : name, rows: [], runsOn: same };
      id = same ? id : rowId;
    }
    if (name === "" && (columns.name! >= columns.to || draft!.rows.length === 0)) {
      draft!.problem ??= `line ${row.line} has no name, or too few cells`;
    }
    draft!.rows.push({ line: row.line, values });
  }
  if (draft) yield draft;
}

/** The lengths of the runs of card rows between blank rows and labels. */
export function blockLengths({ sample, evidence }: Sheet): number[] {
  const lengths = [0];
  for (const row of sample) {
    const isLabel = evidence.isLabel(row);
    if (row.afterBlank || isLabel) lengths.push(0);
    if (!isLabel) lengths[lengths.length - 1]++;
  }
  return lengths.filter((length) => length > 0);
}

/** Whether lines of values and lines with a name take turns. */
export function hasNameAboveEachLine({ titles, sample, evidence }: Sheet): boolean {
  const inTurn = (row: Row, index: number) => evidence.isLabel(row) === (index % 2 === 1);
  return titles.length > 0 && (sample.length > 2 || sample[0].cells.length > 5) &&
    sample.every(inTurn) && !sample[0].afterBlank;
}

/** Cards with no column of names: each may have a line with its name above it. */
export function* labelledStacks(
  sheet: Sheet,
  stacking: Stacking,
  onRemark: (row: Row) => void,
): Generator<Draft> {
  const { evidence, titles, sample } = sheet;
  const { height, width } = stacking;
  const blocks = blockLengths(sheet);
  // Otherwise blank rows are strays, which may fall inside a card.
  const blanksSeparate = blocks.includes(height) ||
    (blocks[0] > 1 && blocks.every((n) => n === blocks[0]));
  const isHeading = (row: Row) =>
    filled(row).length === width && !evidence.isValue(row.cells[0]) &&
    [...titles, ...sample].filter((other) => other.cells.join() === row.cells.join()).length > 1;

  const top = titles.findLast((row) => !isHeading(row));
  const cardRows = blocks.reduce((sum, length) => sum + length, 0);
  const othersNamed = sample.some((row, index) =>
    evidence.isLabel(row) && !isHeading(row) &&
    sample.slice(index + 1).some((next) => !evidence.isLabel(next))
  );
  const namesTheOnlyCard = cardRows <= height && top &&
    sample[0]?.line - top.line <= (sheet.header ? 2 : 1) &&
    !sample[0].afterBlank && filled(top).length !== width;
  let player = top && (othersNamed || namesTheOnlyCard) ? labelText(top) : undefined;
  let label: Row | undefined;
  let draft: Draft | undefined;
  const headings = new Set(titles.filter(isHeading).map((row) => row.cells.join()));
  for (const row of sheet.rows) {
    const isOpen = draft !== undefined && draft.rows.length < height;
    const continues = isOpen && !(row.afterBlank && blanksSeparate);
    const isLabel = evidence.isLabel(row) && !(continues && filled(row).length === width);
    if (isLabel && headings.has(row.cells.join())) continue;
    if (isLabel || !continues) {
      if (draft) yield draft;
      const runsOn = draft !== undefined && !row.afterBlank && (blocks.length > 1);
      draft = isLabel ? undefined : { player, rows: [], runsOn };
    }
    if (isLabel && /^[-=_*~]{3,}$/.test(filled(row).join(""))) continue;
    if (isLabel) {
      if (label) onRemark(label);
      [label, player] = [row, labelText(row)];
    } else {
      label = undefined;
      draft!.rows.push({ line: row.line, values: stacking.values(row) });
    }
  }
  if (draft) yield draft;
  if (label) onRemark(label);
}
