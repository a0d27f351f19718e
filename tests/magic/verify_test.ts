import assert from "node:assert/strict";
import * as fc from "fast-check";
import { verifyText } from "../../lib/magic/read/read_square.ts";
import { reportJson, reportLines, unmetBy } from "../../lib/magic/write/write_report.ts";
import { KINDS } from "../../lib/magic/kinds.ts";
import { everySquare } from "../../lib/magic/list.ts";
import { magicSquare } from "../../lib/magic/make.ts";
import { rowsOf, storedSquare } from "../../lib/magic/square.ts";
import { verifySquare } from "../../lib/magic/verify/verifier.ts";
import { ROOT } from "../support/cli.ts";
import { plainProperties } from "./support.ts";

function explained(rows, required = [], order?) {
  const report = verifySquare(rows);
  return reportLines(report, unmetBy(report, required, order)).join("\n");
}

Deno.test("known squares and near misses have their properties", () => {
  const text = Deno.readTextFileSync(`${ROOT}/tests/magic/data/known-squares.jsonl`);
  for (const line of text.trim().split("\n")) {
    const { name, rows: _, ...expected } = JSON.parse(line);
    // The line is read as text, since some of its numbers do not fit in a double.
    const report = JSON.parse(reportJson(verifyText(line).value, []));
    for (const key in expected) assert.equal(report[key], expected[key], `${name}: ${key}`);
  }
});

Deno.test("the verdict follows the definitions for numbers of any size and sign", async () => {
  const squares = fc.oneof(
    fc.nat(7039).map((index) => rowsOf(storedSquare(everySquare(4)[index]))),
    fc.tuple(fc.constantFrom(4, 8, 12), fc.constantFrom(...KINDS), fc.nat())
      .map(([order, kind, seed]) => magicSquare(order, { kind, seed })),
    fc.tuple(fc.constantFrom(1, 5, 9), fc.constantFrom(...KINDS.slice(0, 3)), fc.nat())
      .map(([order, kind, seed]) => magicSquare(order, { kind, seed })),
  );
  // Shifts near 2^31 give squares in which only some rows need big integers.
  const shifts = fc.constantFrom(
    0n,
    -9n,
    2n ** 31n - 15n,
    -(2n ** 31n) - 3n,
    2n ** 53n,
    10n ** 40n,
  );
  const scales = fc.constantFrom(1n, 1n, 0n, -1n, 10n ** 7n);
  await fc.assert(
    fc.property(squares, shifts, scales, fc.nat(), fc.nat(5), (square, shift, scale, at, slip) => {
      const rows = square.map((row) => row.map((cell) => BigInt(cell) * scale + shift));
      if (slip === 0) rows[at % rows.length][(at >> 8) % rows.length] += 1n;
      if (slip === 1) rows.push(rows.shift());
      assert.deepEqual(verifySquare(rows).is, plainProperties(rows));
    }),
    { seed: 2, numRuns: 600 },
  );
});

Deno.test("JSON holds every digit of a large constant", () => {
  const rows = magicSquare(3).map((row) => row.map((cell) => BigInt(cell) + 10n ** 20n));
  assert.match(reportJson(verifySquare(rows), []), /"constant":300000000000000000015,/);
});

Deno.test("the faulty classroom square is explained, with both of its slips", () => {
  const text = explained([[6, 1, 8], [3, 7, 5], [0, 4, 2]]);
  for (
    const part of [
      "row 3 adds up to 6, not 15",
      "column 1 adds up to 9, not 15",
      "column 2 adds up to 12, not 15",
      "missing: 9\n",
      "outside 1 to 9: 0 (row 3, column 1)",
      "9, the last number, is never written",
      "4 is at row 3, column 2. It belongs at row 3, column 1: straight below 3",
    ]
  ) assert.ok(text.includes(part), part);
  assert.doesNotMatch(text, /row [12] adds|diagonal from/);
});

Deno.test("repeats are placed, and lines are held to the sum that most of them have", () => {
  assert.match(
    explained([[8, 1, 6], [3, 5, 7], [4, 9, 8]]),
    /repeated: 8 \(again at row 3, column 3/,
  );
  const primes = explained([[17, 89, 71], [113, 59, 5], [47, 30, 101]]);
  assert.match(primes, /row 3 adds up to 178, not 177 \(1 too much\)/);
  assert.doesNotMatch(primes, /missing/);
});

Deno.test("a long list of faults is cut short and counted", () => {
  const text = explained(Array(40).fill([...Array(40).keys()].map((column) => column + 1)));
  assert.match(text, /missing: 41, 42, .* and 1,548 more\n/);
  assert.match(text, /and 16 more lines/);
});

Deno.test("an unmet requirement comes with a counterexample", () => {
  const text = explained(magicSquare(3), ["pandiagonal", "bimagic"]);
  assert.match(text, /right from \(row 1, column 2\) adds up to 12/);
  assert.match(text, /squared, row 1 adds up to 101, but row 2 to 83/);
});

Deno.test("the classroom square and an order can be required", () => {
  const mirrored = [[6, 1, 8], [7, 5, 3], [2, 9, 4]];
  assert.match(explained(mirrored, ["classroom"], 5), /3 rows, not 5.*not classroom: .*mirrored/s);
  assert.doesNotMatch(explained([[8, 1, 6], [3, 5, 7], [4, 9, 2]], ["classroom"], 3), /Required/);
  const large = magicSquare(101);
  assert.doesNotMatch(explained(large, ["classroom"]), /Required/);
  assert.match(explained(large.toReversed(), ["classroom"]), /not classroom/);
});

Deno.test("verifySquare refuses what is not a square of exact numbers", () => {
  assert.throws(() => verifySquare([[1, 2]]), /as many cells/);
  assert.throws(() => verifySquare([[2 ** 53]]), /safe integer/);
});
