import { BLANK, magicConstant, tabulate } from "../square.ts";

/** Cells, numbered row after row, that must add up to `sum`. */
export interface SumLine {
  readonly cells: readonly number[];
  readonly sum: number;
}

/** The rows, the columns, the main diagonal and the other diagonal, in that order. */
export function magicLines(order: number): SumLine[] {
  const line = (first: number, step: number): SumLine => ({
    cells: tabulate(order, (index) => first + index * step),
    sum: magicConstant(order),
  });
  return [
    ...tabulate(order, (row) => line(row * order, 1)),
    ...tabulate(order, (column) => line(column, order)),
    line(0, order + 1),
    line(order - 1, order - 1),
  ];
}

/** What is left to do in a partial square: put each value in one blank, and make each line's sum. */
export interface PartialSquare {
  readonly order: number;
  /** The numbers not yet used, smallest first. Searches name them by their place here. */
  readonly values: Int32Array;
  /** Here a line's cells are numbered among the blanks, and its sum is what they must add. */
  readonly lines: readonly SumLine[];
  /** The lines through each blank. */
  readonly linesThrough: readonly (readonly number[])[];
  /** The whole square, given which of `values` each blank takes. */
  filled(choice: (blank: number) => number): number[];
}

/** `cells` must not repeat a number or hold one out of range. */
export function partialSquare(cells: readonly number[], lines: readonly SumLine[]): PartialSquare {
  const used = new Set(cells);
  const values = Int32Array.from(tabulate(cells.length, (i) => i + 1).filter((n) => !used.has(n)));
  let blanks = 0;
  const blankAt = cells.map((cell) => cell === BLANK ? blanks++ : -1);
  const linesThrough = tabulate(blanks, (): number[] => []);
  const remaining = lines.map((line, index) => {
    const open = line.cells.map((cell) => blankAt[cell]).filter((blank) => blank >= 0);
    for (const blank of open) linesThrough[blank].push(index);
    return { cells: open, sum: line.cells.reduce((rest, cell) => rest - cells[cell], line.sum) };
  });
  return {
    order: Math.sqrt(cells.length),
    values,
    lines: remaining,
    linesThrough,
    filled: (choice) => cells.map((cell, i) => cell === BLANK ? values[choice(blankAt[i])] : cell),
  };
}

/** Counts a search's work. Steps are not time, so every machine stops at the same place. */
export interface StepCounter {
  steps: number;
  pauseAt: number;
}

/** Gives whole squares, row after row, and "paused" whenever its counter reaches `pauseAt`. */
export type Search = Generator<number[] | "paused", void>;
