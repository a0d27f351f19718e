import assert from "node:assert/strict";
import * as fc from "fast-check";
import { completeSquare } from "../../lib/magic/complete.ts";
import { everySquare } from "../../lib/magic/list.ts";
import { magicSquare } from "../../lib/magic/make.ts";
import { makePuzzle } from "../../lib/magic/puzzle.ts";
import { rowsOf, storedSquare } from "../../lib/magic/square.ts";
import { assertSolves, blanked, plainProperties } from "./support.ts";

const puzzleOf = (cells) => rowsOf(storedSquare(cells)).map((row) => row.map((n) => n || null));
const counted = (puzzle) => completeSquare(puzzle, { most: Infinity });

/** Counts solutions cell by cell, checking each line as it fills. */
function plainCount(puzzle) {
  const n = puzzle.length, cells = puzzle.flat(), range = [...puzzle.keys()];
  const lines = [
    ...range.flatMap((i) => [range.map((j) => i * n + j), range.map((j) => j * n + i)]),
    range.map((j) => j * n + j),
    range.map((j) => j * n + n - 1 - j),
  ];
  const open = (line) => line.filter((cell) => cells[cell] === null);
  const rest = (line) => line.reduce((sum, cell) => sum - cells[cell], n * (n * n + 1) / 2);
  const count = () => {
    if (lines.some((line) => open(line).length === 0 && rest(line) !== 0)) return 0;
    const [line] = lines.filter((line) => open(line).length > 0)
      .sort((a, b) => open(a).length - open(b).length);
    if (!line) return 1;
    const [cell, ...others] = open(line);
    let found = 0;
    for (const value of others.length > 0 ? cells.map((_, i) => i + 1) : [rest(line)]) {
      if (value < 1 || value > n * n || cells.includes(value)) continue;
      cells[cell] = value;
      found += count();
      cells[cell] = null;
    }
    return found;
  };
  return count();
}

Deno.test("empty squares have the published numbers of solutions", () => {
  const counts = [1, 2, 3, 4].map((order) => counted(puzzleOf(Array(order * order).fill(0))));
  assert.deepEqual(counts.map(({ solutions }) => solutions), [1, 0, 8, 7040]);
  assert.ok(counts.every(({ exhaustive }) => exhaustive));
});

Deno.test("counts agree with a plain search, also when a given number is changed", async () => {
  const sizes = fc.constantFrom([3, 0.8], [4, 0.7], [5, 0.52], [6, 0.42], [9, 0.24]);
  await fc.assert(
    fc.property(sizes, fc.nat(), fc.boolean(), ([order, share], seed, isChanged) => {
      const puzzle = blanked(order, share, seed);
      const row = puzzle.find((cells) => cells.some(Boolean));
      const unused = magicSquare(order).flat().find((value) => !puzzle.flat().includes(value));
      if (isChanged) row[row.findIndex(Boolean)] = unused;
      const { rows, solutions, exhaustive } = counted(puzzle);
      assert.deepEqual([solutions, exhaustive], [plainCount(puzzle), true]);
      if (solutions > 0) assertSolves(rows, puzzle);
    }),
    { seed: 3, numRuns: 100 },
  );
});

Deno.test("counts are right with more blanks than fit in a word", () => {
  // Two whole rows, so that the plain search has a column of two to work on at every step.
  const twoRows = magicSquare(18, { seed: 1 }).map((row, r) => row.map((n) => r < 2 ? null : n));
  const [upper, lower] = magicSquare(18, { seed: 1 });
  const diagonals = (top, bottom) => `${top[0] + bottom[1]} ${top[17] + bottom[16]}`;
  const values = new Set([...upper, ...lower]), top = [], bottom = [];
  const count = (column, rest) => {
    if (column === 18) return +(rest === 0 && diagonals(top, bottom) === diagonals(upper, lower));
    let found = 0;
    for (const value of [...values]) {
      const other = upper[column] + lower[column] - value;
      if (other === value || !values.has(other)) continue;
      [top[column], bottom[column]] = [value, other];
      values.delete(value), values.delete(other);
      found += count(column + 1, rest - value);
      values.add(value).add(other);
    }
    return found;
  };
  const { solutions, exhaustive } = counted(twoRows);
  assert.deepEqual([solutions, exhaustive], [count(0, upper.reduce((a, b) => a + b)), true]);
});

Deno.test("puzzles of many orders and densities are completed", () => {
  for (
    const [order, share] of [[5, 0.6], [6, 0.6], [6, 1], [7, 0.8], [12, 0.7], [40, 0.03], [
      60,
      0.95,
    ]]
  ) {
    const puzzle = blanked(order, share, 1);
    assertSolves(completeSquare(puzzle).rows, puzzle);
  }
});

Deno.test("the search stops at its limit, and at the same place every time", () => {
  const stopped = () => completeSquare(blanked(6, 0.85, 1), { most: Infinity, limit: 6 });
  const first = stopped();
  assert.ok(!first.exhaustive && first.solutions > 0);
  assert.deepEqual(stopped(), first);
});

Deno.test("a plain contradiction is named", () => {
  const reason = (...cells) => completeSquare(puzzleOf(cells)).reason;
  assert.match(reason(5, 0, 0, 0, 5, 0, 0, 0, 0), /5 is both at row 1, column 1 and at row 2, col/);
  assert.match(reason(0, 12, 0, 0, 0, 0, 0, 0, 0), /row 1, column 2 holds 12/);
  assert.match(reason(1, 2, 3, 0, 0, 0, 0, 0, 0), /row 1 adds up to 6, not 15/);
  assert.match(reason(9, 0, 0, 8, 0, 0, 0, 0, 0), /column 1 adds up to 17 with 1 blank/);
});

Deno.test("a made puzzle has its blanks and, by a plain search, one solution", () => {
  for (const [order, blanks] of [[1, 1], [3, 0], [3, 7], [4, 11], [5, 14], [6, 16], [12, 25]]) {
    const { cells } = makePuzzle(order, { blanks, seed: order });
    assert.equal(cells.filter((cell) => cell === 0).length, blanks);
    assert.equal(plainCount(puzzleOf(cells)), 1);
  }
  const special = makePuzzle(5, { blanks: 15, seed: 1, kind: "pandiagonal" });
  assert.ok(plainProperties(completeSquare(puzzleOf(special.cells)).rows).pandiagonal);
});

Deno.test("order 4 needs three given numbers, and no puzzle is offered with two", () => {
  const squaresWith = new Map();
  for (const cells of everySquare(4)) {
    for (let a = 0; a < 16; a++) {
      for (let b = 0; b < a; b++) {
        const pair = ((a * 16 + b) * 17 + cells[a]) * 17 + cells[b];
        squaresWith.set(pair, (squaresWith.get(pair) ?? 0) + 1);
      }
    }
  }
  assert.ok(squaresWith.values().every((count) => count > 1));
  assert.throws(() => makePuzzle(4, { blanks: 14, seed: 1 }), /at most 13/);
  const { cells, blanks } = makePuzzle(4, { blanks: 13, seed: 1 });
  const fits = (square) => cells.every((cell, index) => cell === 0 || cell === square[index]);
  assert.deepEqual([blanks, everySquare(4).filter(fits).length], [13, 1]);
});
