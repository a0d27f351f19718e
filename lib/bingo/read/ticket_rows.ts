import { TICKET } from "../../games/bingo/goal.ts";
import { inRows } from "../../text/in_rows.ts";
import { TICKET_COLUMNS } from "../tickets.ts";
import { isNumber } from "../../games/bingo/values.ts";
import type { Row } from "../../text/table.ts";
import {
  cardsByNameColumn,
  cardsByNameLine,
  nameOf,
  type RawCard,
  studentIdOf,
} from "./raw_cards.ts";
import type { Columns } from "./headings.ts";
import { type CardTable, commonest } from "./card_table.ts";

const NUMBERS = TICKET.rows * TICKET.columns;
const CELLS = TICKET.rows * TICKET_COLUMNS;

/** Tickets' blanks are also written as 0 or as a dash. */
const isPrinted = (cell: string): boolean => !/^(0*|[-–_.*x]+)$/i.test(cell);

/** Whether rows hold five numbers, or fifteen, with blanks in between that move about. */
export function looksLikeTickets(rows: readonly Row[]): boolean {
  const used = new Set<number>();
  const fitting = rows.filter(({ cells }) => {
    const places = cells.flatMap((cell, place) => isPrinted(cell) && isNumber(cell) ? [place] : []);
    places.forEach((place) => used.add(place));
    const hasGaps = !cells.every(isPrinted);
    const fits = (numbers: number, width: number) =>
      Math.abs(places.length - numbers) <= 1 && cells.length > numbers + 1 &&
      cells.length <= width + 2;
    return (hasGaps && fits(TICKET.columns, TICKET_COLUMNS)) ||
      (fits(NUMBERS, CELLS) && cells.length > NUMBERS + 4);
  });
  return fitting.length > 0 && fitting.length * 3 >= rows.length && used.size > TICKET.columns + 1;
}

/** A ticket on one line, as its three rows: 27 cells by rows or by columns, or only its 15 numbers. */
function unfold(cells: readonly string[]): string[][] {
  if (cells.length === NUMBERS) return inRows(cells, TICKET.columns);
  const rowsBy = (rowOf: (cell: number) => number) =>
    [0, 1, 2].map((row) => cells.filter((cell, index) => rowOf(index) === row && isPrinted(cell)));
  const byRows = rowsBy((cell) => Math.min(2, Math.floor(cell / TICKET_COLUMNS)));
  const byColumns = rowsBy((cell) => cell % TICKET.rows);
  const isRegular = (rows: string[][]) =>
    rows.every((row) =>
      row.length === TICKET.columns && row.every((n, i) => i === 0 || +n > +row[i - 1])
    );
  return !isRegular(byRows) && isRegular(byColumns) ? byColumns : byRows;
}

/** Tickets as three rows of five numbers, however the file keeps them. */
export function rawTickets(
  table: CardTable,
  headed: Columns,
  onRemark: (row: Row) => void,
): Iterable<RawCard> {
  const rows = table.sample.filter((row) => !table.classifier.isLabel(row));
  const printed = commonest(rows.map((row) => row.cells.filter(isPrinted).length));
  const isFlat = printed > TICKET_COLUMNS + 1;
  const isNamed = printed > (isFlat ? NUMBERS : TICKET.columns) ||
    rows.some(({ cells }) => isPrinted(cells[0]) && !isNumber(cells[0]));
  const start = Math.min(...rows.map(({ cells }) => cells.findIndex((cell) => cell !== "")));
  const columns = headed.name === undefined && isNamed
    ? { name: start, from: start + 1, to: Infinity }
    : headed;
  const cellsOf = (row: Row) => row.cells.slice(columns.from, columns.to);
  if (isFlat) {
    return Iterator.from(table.rows).map((row) => ({
      player: nameOf(row, columns),
      studentId: studentIdOf(row, columns),
      rows: unfold(cellsOf(row)).map((values) => ({ line: row.line, values })),
    }));
  }
  const grid = {
    height: TICKET.rows,
    width: TICKET.columns,
    values: (row: Row) => cellsOf(row).filter(isPrinted),
  };
  return columns.name === undefined
    ? cardsByNameLine(table, grid, onRemark)
    : cardsByNameColumn(table.rows, columns, grid);
}
