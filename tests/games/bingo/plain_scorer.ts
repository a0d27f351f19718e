/** A card as it is printed: rows of text, with null for a ticket's blanks. */
export type Grid = readonly (readonly (string | null)[])[];

export function countLines(grid: Grid, called: readonly string[], diagonals = true) {
  const size = grid.length;
  const lines = [...grid];
  if (grid[0].length === size) {
    lines.push(...grid.map((_, column) => grid.map((row) => row[column])));
    if (diagonals) {
      lines.push(
        grid.map((row, i) => row[i]),
        grid.map((row, i) => row[size - 1 - i]),
      );
    }
  }
  return lines.filter((line) =>
    line.every((cell) => cell === null || cell === "FREE" || called.includes(cell))
  ).length;
}

/** Plays call by call, as a person would. It shares no code with the product. */
export function plainScore(
  grids: readonly Grid[],
  calls: readonly string[],
  wanted: number,
  diagonals = true,
) {
  for (let made = 0;; made++) {
    const lines = grids.map((grid) => countLines(grid, calls.slice(0, made), diagonals));
    const isWon = lines.some((count) => count >= wanted);
    if (isWon || made === calls.length) return { winning_call: isWon ? made : null, lines };
  }
}
