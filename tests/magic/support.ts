import assert from "node:assert/strict";
import { seededRng } from "../../lib/core/rng.ts";
import { writeSquare } from "../../lib/magic/write/write_square.ts";
import { magicSquare } from "../../lib/magic/make.ts";

/** A square as one of the formats spells it. */
export function written(square, format, options?) {
  const decoder = new TextDecoder();
  let text = "";
  const write = (data) => text += typeof data === "string" ? data : decoder.decode(data);
  writeSquare({ write }, square, format, options);
  return text;
}

/** The properties by their definitions, with none of the verifier's shortcuts. */
export function plainProperties(given) {
  const rows = given.map((row) => row.map(BigInt)), n = rows.length;
  const range = [...rows.keys()];
  const at = (r, c) => rows[r % n][(c + n) % n];
  const sums = (cell) => range.map((i) => range.reduce((sum, j) => sum + cell(i, j), 0n));
  const alike = (...lists) => new Set(lists.flat()).size === 1;
  const everywhere = (sum) => alike(range.flatMap((r) => range.map((c) => sum(r, c))));
  const straight = (f) => [...sums((i, j) => f(at(i, j))), ...sums((i, j) => f(at(j, i)))];
  const isMagic = (f) =>
    alike(straight(f), sums((_, j) => f(at(j, j)))[0], sums((_, j) => f(at(j, n - 1 - j)))[0]);
  const magic = isMagic((value) => value);
  const values = new Set(rows.flat());
  return {
    magic,
    normal: values.size === n * n && [...values].every((value) => value >= 1 && value <= n * n),
    semimagic: alike(straight((value) => value)),
    pandiagonal: magic && alike(sums((i, j) => at(j, i + j)), sums((i, j) => at(j, i - j))),
    associative: magic && everywhere((r, c) => at(r, c) + at(n - 1 - r, n - 1 - c)),
    "most-perfect": magic && n % 4 === 0 &&
      everywhere((r, c) => at(r, c) + at(r, c + 1) + at(r + 1, c) + at(r + 1, c + 1)) &&
      everywhere((r, c) => at(r, c) + at(r + n / 2, c + n / 2)),
    bimagic: magic && isMagic((value) => value * value),
  };
}

/** A seeded square with a share of its cells, picked at random, made null. */
export function blanked(order, share, seed) {
  const rows = magicSquare(order, { seed }), area = order * order;
  const cells = seededRng(seed, "blanked").shuffled(Array(area).keys());
  for (const cell of cells.slice(0, Math.round(share * area))) {
    rows[Math.floor(cell / order)][cell % order] = null;
  }
  return rows;
}

export function assertSolves(rows, puzzle) {
  const { magic, normal } = plainProperties(rows);
  assert.ok(magic && normal);
  assert.ok(puzzle.every((row, r) => row.every((cell, c) => cell === null || cell === rows[r][c])));
}
