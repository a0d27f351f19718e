/** A merged range. Rows and columns count from 0, and both ends are in it. */
export interface Merge {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/**
 * Makes merged cells read as they look. A value merged downwards, such as a name beside its rows, is
 * repeated on each row that holds something else. A column that only widens cells is left out.
 */
export function unmerge(rows: string[][], merges: readonly Merge[]): string[][] {
  const filled = rows.map((row) => row.filter((cell) => cell !== "").length);
  const width = rows[0]?.length ?? 0;
  /** For each column, on how many rows of several values it is the hidden part of a merged cell. */
  const hiddenOn = new Array<number>(width).fill(0);
  // Real merges never overlap, so together they cover no more than the sheet.
  let cellsLeft = rows.length * width;
  for (const { top, left, bottom, right } of merges) {
    for (
      let row = top;
      row <= bottom && row < rows.length && left < width && cellsLeft > 0;
      row++
    ) {
      if (filled[row] > 0) rows[row][left] ||= rows[top][left];
      const last = Math.min(right, width - 1);
      cellsLeft -= Math.max(1, last - left + 1);
      for (let column = left + 1; column <= last && filled[row] > 1; column++) hiddenOn[column]++;
    }
  }
  const tableRows = filled.filter((count) => count > 1).length;
  const isKept = hiddenOn.map((count, column) =>
    count === 0 || count < tableRows || rows.some((row) => row[column] !== "")
  );
  return isKept.includes(false) ? rows.map((row) => row.filter((_, i) => isKept[i])) : rows;
}

/** How many rows at the top are titles, each one cell merged across, or are blank. */
export function titleRowCount(rows: readonly string[][], merges: readonly Merge[]): number {
  const mergedAcross = new Set(merges.filter((m) => m.right > m.left).map(({ top }) => top));
  const first = rows.findIndex((row, index) =>
    row.filter((cell) => cell !== "").length > (mergedAcross.has(index) ? 1 : 0)
  );
  return Math.max(0, first);
}
