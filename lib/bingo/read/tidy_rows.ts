import { InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/wording.ts";
import { isNumberCell } from "../../games/bingo/values.ts";
import { filled, type Row } from "../../text/table.ts";

const MAX_ROW_CELLS = 20_000;
/** A name and the first value in one cell, as splitting `ann: 1, 2, 3` at its commas leaves them. */
const NAME_AND_VALUE = /^([^:|]+?) *(?:: |\||(?<!\d):)\s*(\S.*)$/;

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

/** Empty columns on the left, unless they are the blanks of a 90-ball ticket. */
function marginOf(rows: readonly Row[]): number {
  const wide = rows.filter((row) => filled(row).length > 1);
  const starts = wide.map((row) => row.cells.findIndex((cell) => cell !== ""));
  const gapped = wide.filter((row, index) => row.cells.includes("", starts[index]));
  return wide.length === 0 || 2 * gapped.length >= wide.length ? 0 : Math.min(...starts);
}

/** Gives a function that puts each row's values in cells of their own, as `sample` shows is needed. */
export function tidier(sample: readonly Row[]): (row: Row) => Row {
  const margin = marginOf(sample);
  const named = ({ cells }: Row) => cells.length > 1 ? NAME_AND_VALUE.exec(cells[0]) : null;
  const hasJoinedNames = 2 * sample.filter(named).length > sample.length;
  return (row) => {
    const isIndented = margin > 0 && row.cells.slice(0, margin).join("") === "";
    if (isIndented) row = { ...row, cells: row.cells.slice(margin) };
    const parts = hasJoinedNames ? named(row)?.slice(1) : undefined;
    row = splitListCell(parts ? { ...row, cells: [...parts, ...row.cells.slice(1)] } : row);
    if (row.cells.length <= MAX_ROW_CELLS) return row;
    const limit = grouped(MAX_ROW_CELLS);
    throw new InputError(`found more cells on one line than the limit of ${limit}`, row);
  };
}
