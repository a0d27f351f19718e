// Guesses at the bug in a program that made a faulty square. `cells` go row after row.
import { cellName } from "../names.ts";

function neverWritten(cells: readonly number[], order: number): string | undefined {
  const area = cells.length, sorted = cells.toSorted((a, b) => a - b);
  if (order < 3 || sorted.some((value, index) => value !== index)) return undefined;
  return `${area}, the last number, is never written, and ${cellName(order, cells.indexOf(0))} ` +
    `holds 0. Does the loop stop one short (< ${area} instead of <= ${area}), or count from 0?`;
}

/** Where a square that sets out by the classroom rule, or by its mirror image, leaves it. */
function wrongStep(cells: readonly number[], order: number): string | undefined {
  if (order % 2 === 0 || order < 3 || cells[order >> 1] !== 1) return undefined;
  const moved = (cell: number, down: number, across: number) =>
    (Math.floor(cell / order) + down + order) % order * order + (cell + across + order) % order;
  const across = [1, -1].find((side) => cells[moved(order >> 1, -1, side)] === 2);
  if (across === undefined) return undefined;
  const slant = `up and to the ${across === 1 ? "right" : "left"}`;
  for (let value = 2, cell = order >> 1; value <= cells.length; value++) {
    const isBlocked = (value - 1) % order === 0;
    cell = isBlocked ? moved(cell, 1, 0) : moved(cell, -1, across);
    if (cells[cell] === value) continue;
    const found = cells.indexOf(value);
    if (found < 0 && value === cells.length) return undefined;
    const rule = isBlocked
      ? `straight below ${value - 1} in the same column, since the cell ${slant} is taken`
      : `one step ${slant} of ${value - 1}, wrapping at the edges`;
    return `1 to ${value - 1} follow the classroom rule, but ${value} is ` +
      `${found < 0 ? "missing" : `at ${cellName(order, found)}`}. ` +
      `It belongs at ${cellName(order, cell)}: ${rule}.`;
  }
}

export function hintsFor(cells: readonly number[], order: number): string[] {
  return [neverWritten(cells, order), wrongStep(cells, order)].filter((hint) => hint !== undefined);
}
