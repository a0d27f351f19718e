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
