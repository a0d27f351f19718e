// Layouts that files found in public have: lists with no names, and the input of programming judges.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { scoreBingo, type ScoreOptions } from "../../lib/bingo/score_game.ts";
import { seededRng } from "../../lib/core/rng.ts";
import { InputError } from "../../lib/core/input_error.ts";
import { inRows } from "../../lib/text/in_rows.ts";
import { plainScore } from "../games/bingo/plain_scorer.ts";

/** Lines are joined by `/` here, to keep each file on one line of a table. */
function told(cards: string, calls: string | undefined, options: ScoreOptions) {
  const result = scoreBingo(cards.replaceAll("/", "\n"), calls, options);
  const players = result.cards.map((card) => card.player).join();
  return `${players}: ${result.winners.join()} at ${result.winning_call}`;
}

const LIST = { layout: "list" } as const;

Deno.test("a list's first cell is a name only where that can be told", () => {
  const numbers = "11,25,38,8,14,22,31,3";
  const words = "saw,awl,file,rasp,oak,elm,fir";
  for (
    const [cards, calls, expected] of [
      ["03 11 25 38/08 14 22 31/05 19 27 33", numbers, "1,2,3: 2 at 7"],
      ["40,11,25,38/8,31,22,14", numbers, "1,2: 2 at 7"],
      ["3 11 25 38/3 14 22 40/3 19 27 33/8 14 22 31", numbers, "1,2,3,4: 4 at 7"],
      ["3 11 25 38", numbers, "1: 1 at 8"],
      ["3 11 25 38 40 41 42 43 44/8 14 22/9 14 22", numbers, "1,2,3: 2 at 6"],
      ["2 4/3 11 25 38/8 14 22 31", numbers, "1,2: 2 at 7"],
      ["20301,25,11,38/20307,14,22,31", numbers, "20301,20307: 20301 at 3"],
      ["1,25,11,38/2,22,14,31", numbers, "1,2: 1 at 3"],
      ["14,25,11,38/9,22,9,31", numbers, "14,9: 14 at 3"],
      ["ann: 25, 11, 38/bob: 22, 14, 31", numbers, "ann,bob: ann at 3"],
      [
        "T1 saw awl file vise/T2 saw awl file rasp/W3 oak elm/W4 elm fir",
        words,
        "T1,T2,W3,W4: T2 at 4",
      ],
      [
        "W3,oak,elm/T1,saw,awl,file,vise/T2,saw,awl,file,rasp/W4,elm,fir,yew",
        words,
        "W3,T1,T2,W4: T2 at 4",
      ],
      ["T1: vise, saw, awl/T2: saw, awl, file, rasp", words, "T1,T2: T2 at 4"],
      ["oak,saw,awl/saw,awl,file,rasp/elm,oak,saw", words, "1,2,3: 2 at 4"],
    ]
  ) assert.equal(told(cards, calls, LIST), expected, cards);
});

Deno.test("a first number that could be a name or a value is refused until --names says which", () => {
  const [cards, calls] = ["1 11 25 38/2 14 22 31/3 19 27 33", "11,25,38,14,22,31,2"];
  assert.throws(() => told(cards, calls, LIST), /line 1: "1" could be a name.*--names first/);
  assert.equal(told(cards, calls, { ...LIST, names: "first" }), "1,2,3: 1 at 3");
  assert.equal(told(cards, calls, { ...LIST, names: "none" }), "1,2,3: 2 at 7");
  const lottery = "3 11 25 38 47/8 14 22 31 45/5 19 27 33 41/1 2 30 32 49/12 13 20 21 40";
  assert.throws(() => told(lottery, calls, {}), /could be layout "grids".* or layout "list"/);
});

Deno.test("random lists are scored rightly or refused, with names and without", async () => {
  let refused = 0;
  const game = fc.record({
    seed: fc.nat(),
    count: fc.integer({ min: 1, max: 12 }),
    isSorted: fc.boolean(),
    isUneven: fc.boolean(),
    ofWords: fc.boolean(),
    name: fc.constantFrom("", "T00", "2030"),
    gap: fc.constantFrom(" ", ",", "\t"),
    options: fc.constantFrom(LIST, {}),
  }).filter(({ options, name }) => options === LIST || name === "T00");
  await fc.assert(
    fc.property(game, ({ seed, count, isSorted, isUneven, ofWords, name, gap, options }) => {
      const rng = seededRng(seed), pool = Array.from({ length: 45 }, (_, i) => i + 1);
      const text = (n: number) => ofWords ? `${String.fromCharCode(0xac00 + 28 * n)}말` : String(n);
      const lists = Array.from({ length: count }, () => {
        const list = rng.shuffled(pool).slice(0, isUneven ? 5 + rng.int(4) : 6);
        return isSorted ? list.sort((a, b) => a - b) : list;
      });
      const calls = rng.shuffled(pool);
      const lines = lists.map((list, i) =>
        [...name ? [name + i] : [], ...list.map(text)].join(gap)
      );
      const finishes = lists.map((list) => Math.max(...list.map((n) => calls.indexOf(n) + 1)));
      try {
        const scored = scoreBingo(lines.join("\n"), calls.map(text).join("\n"), {
          ...options,
          playOn: true,
        });
        assert.deepEqual(
          scored.cards.map((card) => card.finishing_call),
          finishes,
          lines.join("\n"),
        );
      } catch (error) {
        if (!(error instanceof InputError) || !/--names|--layout/.test(error.message)) throw error;
        refused++;
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
  assert.ok(refused < 60, `${refused} were refused`);
});

Deno.test("a judge's counts, grids and calls are read with no flag", () => {
  const [a, b, calls] = ["4 9 2/3 5 7/8 1 6", "1 2 3/4 5 6/7 8 9", "7 1 4 9 2 3 5 6 8"];
  for (
    const cards of [
      `2 3/${a}/${b}/${calls}`,
      `3 2/${a}/${b}/${calls}`,
      `2/${a}/${b}/${calls}`,
      `2 3 9/${a}/${b}/${calls}`,
      `2/3/${a}/${b}/${calls}`,
      `2 3 3/${a}/${b}/7 1 4`,
      `2 3/${
        `${a}/${b}/${calls}`.replace(/\d/g, (digit) => `${"가나다라마바사아자"[+digit - 1]}말`)
      }`,
      `2 9/${a}/${b}/${calls}`,
      `2 3//${a}//${b}//${calls.replaceAll(" ", ",")}`,
      `2 3/${a}/${b}/9/${calls}`,
      `2 3/${a}/${b}/9 ${calls}`,
      `2 3/${a}/${b}/4/7/1/4/9`,
      `2 3/${a}/${b}/7 1 4/9 2 3/5 6 8`,
      `2 3/${a}/${b}/7 1 4`,
      `2 3/${calls}/${a}/${b}`,
      `2 3/${a}/${b}/calls/${calls}`,
      `${a}/${b}/${calls}`,
      `${a}//${b}//${calls}`,
      `${a}/${b}/5/7/1/4/9/2`,
    ]
  ) assert.equal(told(cards, undefined, { lines: 1 }), "1,2: 2 at 3", cards);
  assert.equal(
    told(`2 3/ann/${a}/bob/${b}/${calls}`, undefined, { lines: 1 }),
    "ann,bob: bob at 3",
  );
  assert.equal(told(`3/${b}/${calls}`, undefined, { lines: 1 }), "1: 1 at 3");
  assert.equal(told(`2 3/${a}/${b}`, `9\n${calls}`, { lines: 1 }), "1,2: 2 at 3");
  assert.equal(
    told(`2/${a.replaceAll("/", " ")}/${b.replaceAll("/", " ")}/7 1 4`, undefined, { lines: 1 }),
    "1,2: 2 at 3",
  );
  for (
    const [cards, message] of [
      [`4 3/${a}/${b}/${calls}`, /line 1 counts the cards/],
      [`2 3/${a}/${b.replace(" 5", "")}/${calls}`, /line 1 counts the cards/],
      [`1 3/${a}/${b}/${calls}`, /line 1 counts the cards/],
      [`1/${a}/2/${b}/${calls}`, /line 9/],
      [`2 3/${a}/${b}/4 7 1 9 2`, /line 8: 4 could be the first call/],
      [`${a}/${b}/1 2 3 4`, /line 7/],
    ] as const
  ) assert.throws(() => told(cards, undefined, { lines: 1 }), message, cards);
});

Deno.test("a short list of calls above the cards is not taken for counts", () => {
  const grids = "9 2 4/5 6 3/7 1 8/2 8 5/6 3 9/1 4 7";
  assert.equal(told(`6 9 3//${grids}`, undefined, { lines: 1 }), "1,2: 2 at 3");
  assert.equal(told(`1 3//${grids}`, undefined, { lines: 1 }), "1,2:  at null");
});

Deno.test("a judge's file of any size scores as the plain scorer has it", () => {
  for (const [count, side] of [[1, 5], [2, 2], [3, 3], [4, 4], [5, 5], [2, 9], [300, 3]]) {
    const rng = seededRng(count, side), pool = Array.from({ length: 99 }, (_, i) => String(i + 1));
    const grids = Array.from(
      { length: count },
      () => inRows(rng.shuffled(pool), side).slice(0, side),
    );
    const calls = rng.shuffled(pool);
    const text = [[count, side], ...grids.flat(), calls].map((row) => row.join(" ")).join("\n");
    const { winning_call, cards } = scoreBingo(text, undefined, { lines: 1 });
    assert.deepEqual(
      { winning_call, lines: cards.map((card) => card.lines) },
      plainScore(grids, calls, 1, true),
    );
  }
});
