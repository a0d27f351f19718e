// Guesses at the bug in a program that made a faulty square. `cells` go row after row.
import { type Phrase, withParticle } from "../../core/phrase.ts";
import { cellName, cellPhrase } from "../names.ts";

function neverWritten(cells: readonly number[], order: number): string | undefined {
  const area = cells.length, sorted = cells.toSorted((a, b) => a - b);
  if (order < 3 || sorted.some((value, index) => value !== index)) return undefined;
  return `${area}, the last number, is never written, and ${cellName(order, cells.indexOf(0))} ` +
    `holds 0. Does the loop stop one short (< ${area} instead of <= ${area}), or count from 0?`;
}

/** Where a square that sets out by the classroom rule, or by its mirror image, leaves it. */
export function wrongStep(
  cells: readonly number[],
  order: number,
): { hint: Phrase; isPresent: boolean } | undefined {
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
    const en = `1 to ${value - 1} follow the classroom rule, but ${value} is ` +
      `${found < 0 ? "missing" : `at ${cellName(order, found)}`}. ` +
      `It belongs at ${cellName(order, cell)}: ${rule}.`;
    const koSlant = `${across === 1 ? "오른쪽" : "왼쪽"} 위`;
    const koRule = isBlocked
      ? `${koSlant} 칸이 차 있으므로 ${value - 1}의 바로 아래 칸인`
      : `가장자리를 벗어나면 반대쪽으로 넘어가므로, ${value - 1}의 ${koSlant} 칸인`;
    const ko =
      `${value - 1}까지는 규칙대로 놓았습니다. ${withParticle(value, "은/는")} ${koRule} ` +
      `${cellPhrase(order, cell).ko}에 놓아야 합니다.`;
    return { hint: { en, ko }, isPresent: found >= 0 };
  }
}

export function hintsFor(cells: readonly number[], order: number): string[] {
  return [neverWritten(cells, order), wrongStep(cells, order)?.hint.en].filter((hint) =>
    hint !== undefined
  );
}
