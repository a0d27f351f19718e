// Programs often prove their square by printing its sums below it, with no words: `1 15`, `2 15`.
import { magicConstant, tabulate } from "../square.ts";
import { areColumnTotals } from "./margins.ts";
import type { TextRow } from "./text_rows.ts";

const MIN_ORDER = 3;

/** The rows of the widest square that starts a run of equal rows. */
function widestSquare(rows: readonly TextRow[]): readonly TextRow[] {
  let best: readonly TextRow[] = [];
  for (let start = 0, end = 1; start < rows.length; start = end++) {
    const width = rows[start].cells.length;
    while (rows[end]?.cells.length === width) end++;
    if (width > best.length && end - start >= width) best = rows.slice(start, start + width);
  }
  return best;
}

/** The sum of each line, of all the cells, and of a line of a normal square. */
function sumsOf(square: readonly TextRow[]): Set<number> {
  const order = square.length;
  const cell = (row: number, column: number) => Number(square[row].cells[column]);
  const sum = (term: (index: number) => number) => tabulate(order, term).reduce((a, b) => a + b);
  const rowSums = tabulate(order, (row) => sum((column) => cell(row, column)));
  return new Set([
    ...rowSums,
    ...tabulate(order, (column) => sum((row) => cell(row, column))),
    sum((i) => cell(i, i)),
    sum((i) => cell(i, order - 1 - i)),
    sum((row) => rowSums[row]),
    magicConstant(order),
  ]);
}

/** The rows below a square that hold only its sums, each perhaps after the number of its line. */
export function sumLines(rows: readonly TextRow[]): TextRow[] {
  const square = widestSquare(rows), order = square.length;
  if (order < MIN_ORDER) return [];
  const below = rows.slice(rows.indexOf(square[order - 1]) + 1).filter((row) => row.cells.length);
  if (below.every(({ cells }) => cells.length === 1)) return [];
  // One row of totals is a margin, and is reported as that.
  const grid = square.map(({ cells }) => cells);
  if (below.length === 1 && areColumnTotals(grid, below[0].cells)) return [];
  const sums = sumsOf(square);
  const isSum = (cell: string) => sums.has(Number(cell));
  const isLineNumber = (cell: string) => /^\d+\.?$/.test(cell) && Number(cell) <= 2 * order + 2;
  const found = below.filter(({ cells: [first, ...rest] }) =>
    rest.every(isSum) && (isSum(first) || rest.length > 0 && isLineNumber(first))
  );
  // In a square of zeros, or one that starts with its own sums, a row may be like these too.
  return grid.some((cells) => cells.slice(1).every(isSum)) ? [] : found;
}
