import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { KINDS } from "../../lib/magic/kinds.ts";
import { everySquare, listSquares } from "../../lib/magic/list.ts";
import { magicSquare, makeSquare } from "../../lib/magic/make.ts";
import { magicConstant, MAX_ORDER, tabulate } from "../../lib/magic/square.ts";
import { verifySquare } from "../../lib/magic/verify/verifier.ts";
import { plainProperties } from "./support.ts";

const EXISTS = {
  "magic": (n) => n !== 2,
  "pandiagonal": (n) => n !== 3 && n % 4 !== 2,
  "associative": (n) => n % 4 !== 2,
  "most-perfect": (n) => n % 4 === 0,
};

function distinct(order, kind, seeds) {
  return new Set(tabulate(seeds, (seed) => String(magicSquare(order, { kind, seed })))).size;
}

for (const kind of KINDS) {
  Deno.test(`${kind} squares are made at every order up to 100 that has one`, async () => {
    const check = (seed) => {
      for (let order = 1; order <= 100; order++) {
        if (!EXISTS[kind](order)) {
          assert.throws(() => magicSquare(order, { kind, seed }), /There is no .* nearest order/);
          continue;
        }
        const rows = magicSquare(order, { kind, seed }), { is } = verifySquare(rows);
        assert.ok(is.normal && is[kind], `order ${order}`);
        if (order <= 40) assert.deepEqual(is, plainProperties(rows));
      }
    };
    check(undefined);
    await fc.assert(fc.property(fc.nat(), check), { seed: 7, numRuns: 1, endOnFailure: true });
  });
}

Deno.test("every seed gives a square of the kind", async () => {
  const orders = fc.constantFrom(3, 4, 5, 7, 8, 9, 12, 13, 15, 16, 21, 24, 33, 34, 36);
  await fc.assert(
    fc.property(fc.constantFrom(...KINDS), orders, fc.nat(), (kind, order, seed) => {
      fc.pre(EXISTS[kind](order));
      const is = plainProperties(magicSquare(order, { kind, seed }));
      assert.ok(is.normal && is[kind]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("rows of the largest orders have their sum, with cells far past 32 bits", () => {
  for (const kind of KINDS) {
    // One order for each construction.
    const orders = tabulate(3, (less) => MAX_ORDER - less).filter(EXISTS[kind]);
    const seeded = kind === "magic" ? orders.slice(2) : orders;
    for (const [order, seed] of [...orders.map((n) => [n]), ...seeded.map((n) => [n, 1])]) {
      const square = makeSquare(order, { kind, seed }), cells = new Float64Array(order);
      for (const row of [0, 123_456, order - 1]) {
        square.fillRow(row, cells);
        assert.equal(cells.reduce((sum, cell) => sum + cell), magicConstant(order));
        assert.ok(cells.every((cell) => cell >= 1 && cell <= order * order));
      }
    }
  }
});

Deno.test("a refusal names the nearest orders that work", () => {
  assert.throws(() => magicSquare(10, { kind: "associative" }), /are 9 and 11\.$/);
  assert.throws(() => magicSquare(3, { kind: "pandiagonal" }), /are 1 and 4\.$/);
  assert.throws(() => magicSquare(9, { kind: "most-perfect" }), /are 8 and 12\.$/);
  assert.throws(() => magicSquare(3, { kind: "most-perfect" }), /is 4\.$/);
});

Deno.test("seeds reach every square of orders 3 and 4", () => {
  assert.equal(distinct(3, "magic", 100), 8);
  assert.equal(distinct(4, "magic", 80_000), 7040);
  for (const kind of KINDS.slice(1)) assert.equal(distinct(4, kind, 4000), 48 * 8, kind);
});

Deno.test("seeds seldom repeat a square of a higher order", () => {
  for (const [order, kind] of [[5, "magic"], [6, "magic"], [34, "magic"], [9, "pandiagonal"]]) {
    assert.equal(distinct(order, kind, 60), 60);
  }
  // 200 draws from 28,800 squares, the fewest here, make less than one repeat on average.
  for (const [order, kind] of [[5, "pandiagonal"], [5, "associative"], [8, "most-perfect"]]) {
    assert.ok(distinct(order, kind, 200) >= 196, kind);
  }
});

Deno.test("a seed's squares never change", () => {
  const hash = createHash("sha256");
  for (const kind of KINDS) {
    for (const order of [4, 5, 8, 9, 15, 16, 34, 35, 36].filter(EXISTS[kind])) {
      for (const seed of [undefined, 7, "한판"]) {
        hash.update(`${magicSquare(order, { kind, seed })}`);
      }
    }
  }
  assert.equal(hash.digest("hex").slice(0, 16), "a2f991c1fc631b9c");
});

Deno.test("the lists have the published counts and are in Frénicle's form", () => {
  assert.deepEqual(KINDS.map((kind) => listSquares(4, kind).length), [880, 48, 48, 48]);
  assert.deepEqual(listSquares(1), [[[1]]]);
  assert.deepEqual(listSquares(3), [[[2, 7, 6], [9, 5, 1], [4, 3, 8]]]);
  const squares = listSquares(4);
  assert.equal(String(squares[0]), "1,2,15,16,12,14,3,5,13,7,10,4,8,11,6,9");
  assert.equal(squares.at(-1)[0][0], 7);
  assert.equal(new Set(everySquare(4).map(String)).size, 7040);
  for (const rows of squares) {
    const { magic, normal } = plainProperties(rows);
    assert.ok(magic && normal && rows[0][1] < rows[1][0]);
    assert.equal(rows[0][0], Math.min(rows[0][0], rows[0][3], rows[3][0], rows[3][3]));
  }
});

Deno.test("a list that is too long says how long", () => {
  assert.throws(() => listSquares(5), /There are 275,305,224 magic squares of order 5/);
  assert.throws(() => listSquares(5, "pandiagonal"), /There are 3,600 /);
  for (const kind of KINDS) assert.throws(() => listSquares(12, kind), /Order 12 has far more/);
});
