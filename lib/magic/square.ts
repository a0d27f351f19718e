import { InputError } from "../core/input_error.ts";

/** The largest order made. Up to here the constant, like every cell, is exact in a double. */
export const MAX_ORDER = 200_000;

/** Stands for an empty cell of a puzzle: no normal square holds it. */
export const BLANK = 0;

/** A square that works out any row on request, so that it never has to fit in memory. */
export interface Square {
  readonly order: number;
  /** Puts row number `row`, from 0, at the start of `cells`. */
  fillRow(row: number, cells: Float64Array): void;
}

/** What each line of a normal magic square adds up to. */
export function magicConstant(order: number): number {
  return order * (order * order + 1) / 2;
}

/** `[each(0), each(1), ...]`. */
export function tabulate<T>(length: number, each: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => each(index));
}

/** The square whose cells are listed row after row. */
export function storedSquare(cells: readonly number[]): Square {
  const order = Math.sqrt(cells.length);
  return { order, fillRow: (row, into) => into.set(cells.slice(row * order, (row + 1) * order)) };
}

export function rowsOf(square: Square): number[][] {
  const cells = new Float64Array(square.order);
  return tabulate(square.order, (row) => (square.fillRow(row, cells), Array.from(cells)));
}

export function checkSquareShape(rows: readonly (readonly unknown[])[]): void {
  if (rows.length > 0 && rows.every((row) => row.length === rows.length)) return;
  throw new InputError("a square must have rows, and as many cells in each as it has rows");
}
