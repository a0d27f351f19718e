import assert from "node:assert/strict";
import { scoreBingo, type ScoreOptions } from "../../lib/bingo/score_game.ts";

/** Lines are joined by `|` here, to keep each file on one line of a table. */
const file = (text: string) => text.replaceAll("|", "\n");

function told(cards: string, calls?: string, options: ScoreOptions = { lines: 1 }) {
  const result = scoreBingo(file(cards), calls === undefined ? undefined : file(calls), options);
  const players = result.cards.map((card) => card.player).join("/");
  return `${result.layout} ${players}: ${result.winners.join("/")} at ${result.winning_call}`;
}

// Two cards, of which the second has a row at the fourth call.
const CALLS = "1|12|11|13|2|3";
const [A, B] = ["1,2,3|4,5,6|7,8,9", "21,22,23|11,12,13|31,32,33"];
const each = (card: string, before: string, after = "") =>
  card.split("|").map((row) => before + row + after).join("|");
const flat = (card: string) => card.replaceAll("|", ",");
const spaced = (text: string) => text.replaceAll(",", " ");
const ROWS = `${each(A, "ann,")}|${each(B, "bob,")}`;

const SQUARES = {
  "names with no header": [ROWS, "rows ann/bob: bob"],
  "a Korean header": [`이름,1열,2열,3열|${ROWS}`, "rows ann/bob: bob"],
  "a header of words": [`성명,첫째,둘째,셋째|${ROWS}`, "rows ann/bob: bob"],
  "a header of numbers": [`NAME,1,2,3|${ROWS}`, "rows ann/bob: bob"],
  "a header in an unknown language": [`pelaaja,eka,toka,kolmas|${ROWS}`, "rows ann/bob: bob"],
  "a header that skips the names": [`A,B,C|${ROWS}`, "rows ann/bob: bob"],
  "an empty corner": [`,c1,c2,c3|${ROWS}`, "rows ann/bob: bob"],
  "titles of several cells": [
    `Class,3,Room,2|Date:,2026-05-01|player,c1,c2,c3|${ROWS}`,
    "rows ann/bob: bob",
  ],
  "a repeated header": [
    `player,c1,c2,c3|${ROWS.replace("bob", "player,c1,c2,c3|bob")}`,
    "rows ann/bob: bob",
  ],
  "a remark at the end": [`${ROWS}||Total: 2 cards`, "rows ann/bob: bob"],
  "a row of totals": [`${ROWS}|Total,75,81,87`, "rows ann/bob: bob"],
  "a code fence": [`\`\`\`csv|${ROWS}|\`\`\``, "rows ann/bob: bob"],
  "numbers in scientific format": [ROWS.replace("12", "1.2E+01"), "rows ann/bob: bob"],
  "grids under a labelled name": [`Name,ann|${A}||Name: bob|${B}`, "grids ann/bob: bob"],
  "a name above each line": [`ann|${flat(A)}|bob|${flat(B)}`, "line ann/bob: bob"],
  "grids between rules": [`${A}|-----|${B}`, "grids 1/2: 2"],
  "a margin": [`Bingo|,player,c1,c2,c3|${each(ROWS, ",")}`, "rows ann/bob: bob"],
  "merged name cells": [`ann${each(A, ",")}|bob${each(B, ",")}`, "rows ann/bob: bob"],
  "names last": [`${each(A, "", ",ann")}|${each(B, "", ",bob")}`, "rows ann/bob: bob"],
  "numbers for names": [`${each(A, "7,")}|${each(B, "08,")}`, "rows 7/08: 08"],
  "card and row numbers": [
    `name,card,row,c1,c2,c3|${each(A, "ann,1,1,")}|${each(B, "ann,2,1,")}`,
    "rows ann/ann: ann",
  ],
  "a player with two cards": [ROWS.replaceAll("bob", "ann"), "rows ann/ann: ann"],
  "a player called Student": [ROWS.replaceAll("ann", "Student"), "rows Student/bob: bob"],
  "spaces": [spaced(ROWS), "rows ann/bob: bob"],
  "bare grids": [`${A}|${B}`, "grids 1/2: 2"],
  "grids under one title": [`Friday bingo|${A}||${B}`, "grids 1/2: 2"],
  "grids with a stray blank row": [`${A.replace("|", "||")}|${B}`, "grids 1/2: 2"],
  "grids with numbers for names": [`101|${A}|102|${B}`, "grids 101/102: 102"],
  "spaced grids with long names": [
    spaced(`Kim Min Su|${A}||Card 2:|${B}`),
    "grids Kim Min Su/Card 2: Card 2",
  ],
  "grids each with a header": [`ann|A,B,C|${A}||bob|A,B,C|${B}`, "grids ann/bob: bob"],
  "grids each with an unknown header": [
    `ann|eka,toka,vika|${A}||bob|eka,toka,vika|${B}`,
    "grids ann/bob: bob",
  ],
  "a card a line": [`${flat(A)}|${flat(B)}`, "line 1/2: 2"],
  "a named card a line": [`ann,${flat(A)}|bob,${flat(B)}`, "line ann/bob: bob"],
  "two lines of one player": [`ann,${flat(A)}|ann,${flat(B)}`, "line ann/ann: ann"],
  "a numbered card a line": [`101,${flat(A)}|102,${flat(B)}`, "line 101/102: 102"],
  "a card in one cell": [
    `name,numbers|ann,"${flat(A)}"|bob,${spaced(flat(B))}`,
    "line ann/bob: bob",
  ],
};

for (const [name, [cards, expected]] of Object.entries(SQUARES)) {
  Deno.test(`scoreBingo recognises ${name}`, () =>
    assert.equal(told(cards, CALLS), `${expected} at 4`));
  if (/numbers|spaced|unknown|one cell|remark|numbered/.test(name)) continue;
  Deno.test(`scoreBingo recognises ${name}, with words`, () => {
    const worded = (text: string) =>
      text.replace(
        /(?<=^|[|, ])\d\d?(?=$|[|, ])/g,
        (n) => `${String.fromCharCode(0xac00 + 28 * +n)}말`,
      );
    assert.equal(told(worded(cards), worded(CALLS)), `${expected} at 4`);
  });
}

Deno.test("scoreBingo reads calls however they are kept", () => {
  for (
    const calls of [
      "1,12,|11,13,|2,3,",
      "1 12 11|13 2 3",
      "Calls: 1, 12, 11, 13",
      "B 1 B 12 B-11 b13",
      "B,1|B,12|B,11|B,13",
      "부른 숫자|1.0|０１２|11|13",
      "Friday night||Number|1|12|11|13",
      "Bola|1|12|11|13",
      "번호,숫자|1,1|2,12|3,11|4,13",
      "time,call,by|9:00,1,jo|9:01,12,jo|9:02,11,jo|9:03,13,jo",
      "1,1|2,12|3,11|4,13",
      "call,1,12,11,13",
    ]
  ) assert.equal(told(ROWS, calls), "rows ann/bob: bob at 4", calls);
  assert.throws(() => told(ROWS, "t,bola|5,1|9,12"), /line 1: found 2 columns/);
});

Deno.test("scoreBingo finds calls in the cards' file", () => {
  const grids = `${A}||${B}`;
  for (
    const cards of [
      `${flat(CALLS)}||${grids}`,
      `${flat(CALLS)}|${A}|${B}`,
      `1, 12, 11, 13||${spaced(grids)}`,
      `1,12,11,13,2,|3,40,41,42,43,|44,||${grids}`,
      `Friday|calls|1|12|11|13||${grids}`,
      `${grids}||Called:|1,12,11|13`,
      `${grids}|calls,1,12,11,13`,
      "A,B,C,call|1,2,3,1|4,5,6,12|7,8,9,11|21,22,23,13|11,12,13|31,32,33|,,,50",
    ]
  ) assert.equal(told(cards), "grids 1/2: 2 at 4", cards);
  assert.throws(() => told(grids), /found cards but no calls/);
});

Deno.test("a word call matches whatever its case, unless a card tells the cases apart", () => {
  const cards = "ann,Lion,sea lion,word|ann,cat,dog,eel|ann,a,b,c";
  assert.equal(told(cards, "word|LION|Sea  Lion"), "rows ann: ann at 3");
  assert.equal(told(cards, "zebra|cat|dog|eel"), "rows ann: ann at 4");
  assert.equal(told(cards, "Pets|by,call|x,cat|y,dog|z,eel"), "rows ann: ann at 3");
  assert.equal(told(cards, "순서,동물|1,cat|2,dog|3,eel"), "rows ann: ann at 3");
  assert.equal(told(cards, "cat dog eel"), "rows ann: ann at 3");
  assert.equal(told(cards, "word|mountain lion|sea lion"), "rows ann:  at null");
  assert.equal(told(cards.replace("cat", "A"), "A|b|c|a"), "rows ann: ann at 4");
  assert.equal(told("ann,B1,I16|ann,B2,I17", "1|I-16"), "rows ann: ann at 2");
});

Deno.test("a 75-ball card on one line may run by columns and leave out its centre", () => {
  const byColumns = [0, 15, 30, 45, 60].flatMap((base) => [1, 2, 3, 4, 5].map((n) => base + n));
  const tee = "1,16,31,46,61,32,34,35";
  assert.equal(
    told(`ann,${byColumns.toSpliced(12, 1)}`, tee, { pattern: "t" }),
    "line ann: ann at 8",
  );
  assert.equal(told(`${byColumns}`, `${tee},33`, { pattern: "t" }), "line 1: 1 at 9");
});

const TICKETS = [
  "1,,20,,40,,60,,80|,10,,30,,50,,70,81|2,11,21,31,41,,,,",
  ",12,22,,42,,62,,82|3,,,33,,53,,73,83|4,14,,34,44,,64,,",
];
const BALLS = "1,20,40,60,12,22,42,62,82,|80,10,30,50,70,81,|3,33,53,73,83,4,14,34,44,64,";

Deno.test("90-ball tickets win by one row, two rows or the full house, in every form", () => {
  const [a, b] = TICKETS;
  for (
    const cards of [
      `T 1|${a}||T 2|${b}`.replaceAll(",", "\t"),
      `T 1,${flat(a)}|T 2,${flat(b)}`,
      `code,${Array.from({ length: 27 }, (_, i) => `n${i + 1}`)}|T 1,${flat(a)}|T 2,${flat(b)}`,
      `T 1,${flat(a)}|T 2,${flat(b)}`.replace(/,(?=,|\||$)/g, ",0"),
      `${each(a, "T 1,")}|${each(b, "T 2,")}`,
      spaced(`T 1|${a}|T 2|${b}`.replace(/(?<=,|\|)(?=,|\||$)/g, "-")),
    ]
  ) {
    assert.equal(told(cards, BALLS), "tickets T 1/T 2: T 2 at 9", cards);
    assert.equal(told(cards, BALLS, { lines: 2 }), "tickets T 1/T 2: T 1 at 15");
    assert.equal(told(cards, BALLS, {}), "tickets T 1/T 2: T 2 at 25");
  }
  assert.equal(told(`${a}|${b}`, BALLS), "tickets 1/2: 2 at 9");
  assert.equal(told(`0007,${flat(a)}|0912,${flat(b)}`, BALLS), "tickets 0007/0912: 0912 at 9");
  assert.equal(
    told("1,10,20,30,40|,,,,41,50,60,70,80|2,11,21,31,42", "2,11,21,31,42"),
    "tickets 1: 1 at 5",
  );
  assert.equal(told(flat(b), BALLS), "tickets 1: 1 at 9");
  assert.equal(told(a, "1,2,10,11,20,21"), "tickets 1:  at null");
  assert.equal(
    told(spaced(`${a}||${b}`), BALLS, { layout: "tickets", lines: 1 }),
    "tickets 1/2: 2 at 9",
  );
  assert.throws(() => told(`${a}|${b.replace("53", "")}`, BALLS), /line 5: .* has 4 values/);
  assert.throws(() => told(`${a}|${b.replace("83", "93")}`, BALLS), /line 5: .* from 1 to 90/);
});

Deno.test("a plain list wins only when it is full", () => {
  const lists = "ann,1,2,3,4,5,6|bob,2,3,4,5,6,7";
  for (
    const cards of [
      lists,
      `name,numbers|${lists}`,
      `player,c1,c2,c3,c4,c5,c6|${lists}`,
      spaced(lists),
      lists.replace(/([a-z]),/g, "$1|"),
    ]
  ) {
    assert.equal(told(cards, "7,6,5,4,3,2,1", {}), "list ann/bob: bob at 6");
  }
  assert.equal(
    told("ann,곰,소,말,양,닭|bob,소,말,양,닭,뱀", "뱀,닭,양,말,소", {}),
    "list ann/bob: bob at 5",
  );
  assert.match(scoreBingo(file(`${lists}|cy,1,2,3`), "1").warnings[0], /from 3 to 6 values/);
  assert.throws(() => told(lists, "1"), /only the full card can win/);
});

Deno.test("a file that could be read two ways is refused until --layout says which", () => {
  const nine = Array.from(
    { length: 9 },
    (_, r) => Array.from({ length: 9 }, (_, c) => 9 * c + 2 * r * 50),
  ).join("|");
  const four = "ann,1,2,3,4|bob,5,6,7,8";
  const ten = "5,1,2,3,4,50,6,7,8,9|3,11,12,13,14,15,16,17,18,19";
  for (
    const [cards, one, other] of [[nine, "grids", "line"], [four, "line", "list"], [
      ten,
      "line",
      "list",
    ]] as const
  ) {
    assert.throws(
      () => told(cards, "1", {}),
      new RegExp(`could be layout "${one}".* or layout "${other}".*--layout`),
    );
    for (const layout of [one, other]) assert.ok(told(cards, "1", { layout }).startsWith(layout));
  }
});

Deno.test("every bad card is listed, each at its own line", () => {
  const cards = `${each(A, "ann,")}|bob,1,2,3|bob,4,5|bob,7,8,9|cy,1,2,3|${
    each(A.replace("9", "1"), "di,")
  }`;
  assert.throws(
    () => told(cards, CALLS),
    /^InputError: line 5: .*"bob".*\nline 7: .*"cy".*\nline 10: .*"di".*$/,
  );
  assert.throws(() => told(`${A}||1,2,3|4,5,6||${B}`, CALLS), /line 5: .*too few rows/);
  assert.throws(() => told(`${A}|10,11,12||${B}`, CALLS), /line 4: .*too many rows/);
  assert.throws(
    () => told(`ann,${flat(A)}|bob,1,2,3,4,5,6,7,8|cy,${flat(B)}`, CALLS),
    /line 2: .*8 values/,
  );
  assert.throws(() => told(`ann,${flat(A)}|bob,1,2,3,4,5,6,7,8`, CALLS), /line 2: .*8 values/);
  assert.throws(() => told("player,c1,c2,c3|ann,1,2,3", CALLS), /line 2: .*too few rows/);
});

Deno.test("the classroom's checks word each refusal in its own way", () => {
  const words = "민수,곰,소|민수,말,나무늘보";
  assert.equal(told(words, "곰|소", { mode: "word", lines: 1 }), "rows 민수: 민수 at 2");
  assert.throws(
    () => told(words, "곰", { mode: "number" }),
    /line 1: .*"곰" is not a number from 0 to 99/,
  );
  assert.throws(
    () => told(ROWS.replace("33", "100"), CALLS, { mode: "number" }),
    /line 6: .*"100"/,
  );
  for (const word of ["바다 사자", "아프리카코끼리", "ㄱㄴ", "cat"]) {
    assert.throws(
      () => told(words.replace("말", word), "곰", { mode: "word" }),
      /line 2: .* not a Hangul word/,
    );
  }
});

Deno.test("a centre that every card shares and nobody calls earns a hint", () => {
  const cards = file(ROWS.replace("5", "*").replace("12", "*"));
  assert.match(scoreBingo(cards, "4,6").warnings[0], /every card has "\*" in its centre/);
  assert.equal(
    told(cards.replace("*", ""), "4,6", { lines: 1, freeCentre: true }),
    "rows ann/bob: ann at 2",
  );
  assert.throws(() => told(cards, "4", { free: "*", pattern: ".../.X./..." }), /before any call/);
});

Deno.test("text among numbers, on a card or in the calls, earns a warning", () => {
  const { warnings } = scoreBingo(file(ROWS.replace("31", "3l")), "1,#N/A,2");
  assert.match(
    warnings.join("|"),
    /call 2, "#N\/A", is on no card.*\|card "bob" has "3l" among its numbers/,
  );
});
