import assert from "node:assert/strict";
import { keyOf, seededRng, Stream } from "../../lib/core/rng.ts";
import { readSeed } from "../../lib/core/seed.ts";

function chiSquare(counts: number[]) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

Deno.test("neighbouring streams and seats start independently of each other", () => {
  const [left, right] = [keyOf("7", 0), keyOf("7", 1)];
  const [across, along] = [Array(100).fill(0), Array(100).fill(0)];
  for (let index = 0; index < 100_000; index++) {
    const tens = new Stream(left, index).int(10) * 10;
    across[tens + new Stream(right, index).int(10)]++;
    along[tens + new Stream(left, index + 1).int(10)]++;
  }
  // 148 is the 99.9th percentile for 99 degrees of freedom.
  assert.ok(chiSquare(across) < 148 && chiSquare(along) < 148);
});

Deno.test("int is even for wide bounds and refuses impossible ones", () => {
  const rng = seededRng("wide");
  const counts = Array(100).fill(0);
  for (let i = 0; i < 50_000; i++) counts[Math.floor(rng.int(3e15) / 3e13)]++;
  assert.ok(chiSquare(counts) < 148);
  for (const bound of [0, -1, 1.5, NaN]) assert.throws(() => rng.int(bound), RangeError);
});

Deno.test("keyOf keeps its parts apart", () => {
  assert.notDeepEqual(keyOf("ab", "c"), keyOf("a", "bc"));
});

Deno.test("readSeed spells equal seeds one way", () => {
  assert.equal(readSeed("007"), "7");
  assert.equal(readSeed("한판".normalize("NFD")), "한판");
  assert.equal(readSeed("123456789012345678901234567890"), "123456789012345678901234567890");
});

Deno.test("a stream gives the numbers of a separate implementation in Python", () => {
  const rng = new Stream(keyOf(7, "한판"), 2 ** 32 + 5);
  assert.deepEqual(Array.from({ length: 6 }, () => rng.int(1000)), [307, 202, 436, 365, 14, 32]);
  assert.equal(rng.float(), 0.5651553922623318);
});
