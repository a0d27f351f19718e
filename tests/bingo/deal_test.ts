import assert from "node:assert/strict";
import { dealBingo } from "../../lib/bingo/deal.ts";
import { goalFor, square, TICKET } from "../../lib/games/bingo/goal.ts";
import { CATEGORIES } from "../../lib/games/bingo/pool.ts";

const upTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);
const sorted = (values: readonly (string | null)[]) =>
  values.filter((v) => v !== null).map(Number).sort((a, b) => a - b);

Deno.test("a seed's deal never changes, and more cards begin with the same ones", () => {
  const told = (options: object) => {
    const { cards, calls } = dealBingo({ ...options, seed: 7, cards: 1 });
    return `${cards[0].rows[0]} / ${calls.slice(0, 3)}`;
  };
  assert.deepEqual([{}, { balls: 75 }, { balls: 90 }, { mode: "word" }].map(told), [
    "83,63,49 / 21,86,63",
    "13,27,35,51,73 / 34,1,4",
    ",15,20,,,,69,78,83 / 78,7,42",
    "고슴도치,부엉이,치타 / 호랑이,표범,까치",
  ]);
  const [few, many] = [3, 30].map((cards) => dealBingo({ seed: 7, cards }));
  assert.deepEqual([many.cards.slice(0, 3), many.calls], [few.cards, few.calls]);
});

Deno.test("cards are all different, up to the last one there is", () => {
  const { cards } = dealBingo({ size: 2, pool: "4", cards: 24, seed: 1 });
  assert.equal(new Set(cards.map((card) => card.rows.join())).size, 24);
  assert.throws(
    () => dealBingo({ size: 2, pool: "4", cards: 25 }),
    /only 24 different cards exist/,
  );
});

Deno.test("a 75-ball card keeps each letter's fifteen numbers in its column", () => {
  const { cards, calls } = dealBingo({ balls: 75, cards: 200, seed: 1 });
  assert.deepEqual(sorted(calls), upTo(75));
  assert.ok(cards.every(({ rows }) => rows[2][2] === "FREE" && new Set(rows.flat()).size === 25));
  for (let column = 0; column < 5; column++) {
    const seen = new Set(cards.flatMap(({ rows }) => rows.map((row) => row[column])));
    seen.delete("FREE");
    assert.deepEqual(sorted([...seen]), upTo(15).map((n) => n + 15 * column));
  }
});

Deno.test("90-ball tickets are regular, and each six hold 1 to 90 once", () => {
  const { cards } = dealBingo({ balls: 90, cards: 600, seed: 1 });
  for (const [index, { rows }] of cards.entries()) {
    assert.deepEqual(rows.map((row) => [row.length, sorted(row).length]), [[9, 5], [9, 5], [9, 5]]);
    for (let column = 0; column < 9; column++) {
      const numbers = rows.map((row) => row[column]).filter((cell) => cell !== null);
      assert.ok(
        numbers.length > 0 &&
          numbers.every((n) => (n === "90" ? 8 : Math.floor(+n / 10)) === column),
      );
      assert.deepEqual(numbers.map(Number), sorted(numbers));
    }
    if (index % 6 === 0) {
      assert.deepEqual(
        sorted(cards.slice(index, index + 6).flatMap((card) => card.rows.flat())),
        upTo(90),
      );
    }
  }
});

Deno.test("each category has 49 or more classroom words, enough for a 7x7 card", () => {
  assert.ok(CATEGORIES.includes("animals") && CATEGORIES.length >= 4);
  for (const category of CATEGORIES) {
    const { calls } = dealBingo({ category, size: 7 });
    assert.equal(new Set(calls).size, calls.length);
    for (const word of calls) assert.match(word, /^[가-힣]{1,5}$/);
  }
});

Deno.test("repeated words are removed before they are counted", () => {
  const words = ["Cat", "cat", "곰", "곰".normalize("NFD"), "07", "7", "free", "dog"];
  assert.deepEqual(dealBingo({ words, size: 2 }).calls.toSorted(), ["7", "Cat", "dog", "곰"]);
  assert.throws(() => dealBingo({ words }), /needs 9, and there are only 4 different words/);
});

Deno.test("each pattern is the cells it is named for", () => {
  const drawn = (pattern: string) => {
    const { cells } = goalFor(square(5), { pattern }).groups[0];
    return upTo(25).map((n) => cells.includes(n - 1) ? "X" : ".").join("").match(/.{5}/g)!.join(
      "/",
    );
  };
  assert.equal(drawn("Four corners"), "X...X/...../...../...../X...X");
  assert.equal(drawn("X"), "X...X/.X.X./..X../.X.X./X...X");
  assert.equal(drawn("T"), "XXXXX/..X../..X../..X../..X..");
  assert.equal(drawn("frame"), "XXXXX/X...X/X...X/X...X/XXXXX");
  assert.equal(drawn("full-card"), "XXXXX/XXXXX/XXXXX/XXXXX/XXXXX");
  assert.equal(drawn("11000 10000 00000 00000 00010"), "XX.../X..../...../...../...X.");
  assert.equal(goalFor(square(5), { pattern: "lines,corners" }).title, "1 line or four corners");
});

Deno.test("a goal that cannot be is refused with the reason", () => {
  assert.throws(() => goalFor(square(3), { lines: 7, diagonals: false }), /from 1 to 6/);
  assert.throws(() => goalFor(square(4), { pattern: "t" }), /odd size/);
  assert.throws(() => goalFor(square(3), { pattern: "XX/XX" }), /3 rows of 3/);
  assert.throws(
    () => goalFor(square(3), { pattern: "corner", lines: 2 }),
    /Did you mean "corners"/,
  );
  assert.throws(() => goalFor(square(3), { pattern: "x", lines: 2 }), /cannot be used with an X/);
  assert.throws(() => goalFor(TICKET, { pattern: "x" }), /90-ball ticket wins by/);
});
