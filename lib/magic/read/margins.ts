// Numbers round a square that are no part of it: row and column numbers, and totals.
import { isNumber, wholeNumber } from "./cells.ts";

type Grid = readonly (readonly string[])[];

/** Order 3 is the first at which a margin can be told from a row. */
const MIN_ORDER_WITH_MARGINS = 3;

export function countsFrom(start: number, cells: readonly string[]): boolean {
  return cells.every((cell, index) => cell === String(start + index));
}

function endsInTotal(cells: readonly string[]): boolean {
  if (!cells.every((cell) => isNumber(cell) && !cell.includes("."))) return false;
  const numbers = cells.map(wholeNumber), last = numbers.pop();
  return last !== 0n && last === numbers.reduce((sum, number) => sum + number, 0n);
}

function column(grid: Grid, index: number): string[] {
  return grid.map((row) => row[index]);
}

export function areColumnTotals(grid: Grid, totals: readonly string[]): boolean {
  return grid[0].length <= totals.length &&
    grid[0].every((_, index) => endsInTotal([...column(grid, index), totals[index]]));
}

/** The square inside a grid's margins, and their names, if the margins leave one. */
export function withoutMargins(whole: Grid): { grid: Grid; margins: string[] } | undefined {
  let grid = whole;
  const margins: string[] = [];
  const take = (margin: string, rest: Grid): void => {
    margins.push(margin);
    grid = rest;
  };
  const isNumbering = (cells: readonly string[]) => countsFrom(0, cells) || countsFrom(1, cells);
  if (grid.length < MIN_ORDER_WITH_MARGINS) return undefined;

  const hasBareCorner = grid[0][0] === "" && isNumbering(grid[0].slice(1)) &&
    isNumbering(column(grid.slice(1), 0));
  if (hasBareCorner) take("column numbers", grid.slice(1));
  else if (grid.length > grid[0].length && countsFrom(0, grid[0])) {
    take("column numbers", grid.slice(1));
  }
  if (grid[0].length > grid.length && isNumbering(column(grid, 0))) {
    take("row numbers", grid.map((row) => row.slice(1)));
  }
  if (grid[0].length >= grid.length && grid.slice(0, grid[0].length - 1).every(endsInTotal)) {
    take("row totals", grid.map((row) => row.slice(0, -1)));
  }
  if (grid.length > grid[0].length && areColumnTotals(grid.slice(0, -1), grid.at(-1)!)) {
    take("column totals", grid.slice(0, -1));
  }
  const isSquare = grid.length === grid[0].length && grid.length >= MIN_ORDER_WITH_MARGINS;
  return isSquare && margins.length > 0 ? { grid, margins } : undefined;
}
