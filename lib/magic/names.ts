import type { Phrase } from "../core/phrase.ts";

/** What a person calls a line, counting the rows, the columns and then the two diagonals from 0. */
export function lineName(order: number, line: number): string {
  if (line < order) return `row ${line + 1}`;
  if (line < 2 * order) return `column ${line - order + 1}`;
  return `the diagonal from the top ${line === 2 * order ? "left" : "right"}`;
}

/** What a person calls a cell, counting row after row from 0. */
export function cellName(order: number, cell: number): string {
  return `row ${Math.floor(cell / order) + 1}, column ${cell % order + 1}`;
}

export function linePhrase(order: number, line: number): Phrase {
  const diagonal = `${line === 2 * order ? "왼쪽" : "오른쪽"} 위에서 시작하는 대각선`;
  const ko = line < 2 * order ? `${line % order + 1}${line < order ? "행" : "열"}` : diagonal;
  return { en: lineName(order, line), ko };
}

export function cellPhrase(order: number, cell: number): Phrase {
  return {
    en: cellName(order, cell),
    ko: `${Math.floor(cell / order) + 1}행 ${cell % order + 1}열`,
  };
}
