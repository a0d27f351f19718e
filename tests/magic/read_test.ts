import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { wholeNumber } from "../../lib/magic/read/cells.ts";
import { findSquare } from "../../lib/magic/read/find_square.ts";
import { parsePuzzle, verifyChunks, verifyText } from "../../lib/magic/read/read_square.ts";
import { detectLayout, verifyStream } from "../../lib/magic/read/stream_square.ts";
import { GRID_FORMATS } from "../../lib/magic/write/write_square.ts";
import { magicSquare, makeSquare } from "../../lib/magic/make.ts";
import { storedSquare } from "../../lib/magic/square.ts";
import { verifySquare } from "../../lib/magic/verify/verifier.ts";
import { written } from "./support.ts";

const grid = (rows, gap = " ", line = (text, _index) => text) =>
  rows.map((row, index) => `${line(row.join(gap), index)}\n`).join("");
const sumOf = (row) => row.reduce((sum, cell) => sum + cell);

/** Ways to print a square of any order. */
const STYLES = {
  "spaces": (rows) => grid(rows, "  ", (text) => ` ${text} `),
  "tabs, one after each number": (rows) => grid(rows, "\t", (text) => `${text}\t`),
  "semicolons and spare columns": (rows) => `Title;;\n;;\n${grid(rows, ";", (t) => `;${t};;`)};;`,
  "quoted cells": (rows) => grid(rows, '","', (text) => `"${text}"`),
  "a header of words": (rows) => grid([rows.map((_, i) => `c${i}`), ...rows], ","),
  "blank lines between rows": (rows) => grid(rows, " ", (text) => `${text}\n`),
  "a prompt and its answer": (rows) => `Enter n, an odd number: ${rows.length}\n${grid(rows)}`,
  "the order alone": (rows) => `${rows.length}\n${grid(rows)}`,
  "a prompt with no echo": (rows) => `홀수를 입력하세요: ${grid(rows)}`,
  "a prompt that runs in": (rows) => `Size?${grid(rows)}`,
  "a prompt before commas": (rows) => `Enter n: ${grid(rows, ", ")}`,
  "a prompt and its answer before the first row": (rows) => `n = ${rows.length} ${grid(rows)}`,
  "a list in the prompt": (rows) => `Order (3, 5, 7)? 3\n${grid(rows)}`,
  "titles and remarks": (rows) =>
    `=== 3 x 3 magic square ===\nKim, class 2, 2026\n${grid(rows)}\nsum = 15\nBye, now\n15\n`,
  "labelled sums below": (rows) => `${grid(rows)}Column sums: ${rows.map(sumOf).join(" ")}\n`,
  "a tab before spaced cells": (rows) => `Result\n${grid(rows, "  ", (text) => `\t  ${text}`)}`,
  "a tab among the spaces": (rows) => grid(rows, " ", (text) => text.replace(" ", "\t")),
  "a tab after spaced cells": (rows) => grid(rows, " ", (text) => `${text} \t`),
  "a label and a tab": (rows) => grid(rows, " ", (text, index) => `Row ${index + 1}:\t${text}`),
  "numbered sums below": (rows) => grid([...rows, ...rows.map((row, i) => [i + 1, sumOf(row)])]),
  "numbered sums of every line": (rows) =>
    `${grid(rows)}\n${
      grid([...rows, ...rows, rows[0], rows[0]].map((row, i) => [i, sumOf(row)]), "\t")
    }`,
  "sums under headings": (rows) =>
    grid(rows) + `Sums\n${grid(rows.map((row, i) => [i + 1, sumOf(row)]))}`.repeat(2),
  "a remark that is no number": (rows) => `${grid(rows)}mean = NaN\nErrors: None\n`,
  "labelled rows": (rows) => grid(rows, " ", (text, index) => `Row ${index + 1}: ${text}`),
  "a sum after each row": (rows) => grid(rows, " ", (text, i) => `${text} = ${sumOf(rows[i])}`),
  "a sum after commas": (rows) => grid(rows, ",", (text, i) => `${text} = ${sumOf(rows[i])}`),
  "ASCII borders": (rows) => `+---+\n${grid(rows, " | ", (text) => `| ${text} |\n+---+`)}`,
  "box drawing": (rows) => `┌─┬─┐\n${grid(rows, "│", (text) => `│${text}│`)}└─┴─┘`,
  "a frame": (rows) => `______\n${grid(rows, " ", (text) => `| ${text} |`)}******\n`,
  "brackets round cells": (rows) => grid(rows, "][", (text) => `[${text}]`),
  "colour": (rows) => grid(rows, " ", (text) => `\x1b[1;32m${text}\x1b[0m`),
  "JSON on one line": (rows) => JSON.stringify({ order: rows.length, rows }),
  "indented JSON": (rows) => JSON.stringify({ rows, constant: 15 }, null, 2),
  "JSON of strings": (rows) => JSON.stringify(rows.map((row) => row.map(String))),
  "a Python list a line": (rows) => `n? 3\n${grid(rows, ", ", (text) => `[${text}]`)}done\n`,
  "NumPy floats": (rows) => `[${grid(rows, ". ", (text) => ` [${text}.]`)}]`,
  "numpy.savetxt": (rows) => grid(rows.map((row) => row.map((cell) => cell.toExponential(18)))),
  "R": (rows) => ` [,1] [,2] [,3]\n${grid(rows, " ", (text, i) => `[${i + 1},] ${text}`)}`,
};

const SMALL_STYLES = {
  "tuples": "((8, 1, 6), (3, 5, 7), (4, 9, 2))",
  "C": "int m[3][3] = {{8, 1, 6}, {3, 5, 7}, {4, 9, 2}};",
  "MATLAB": "M = [8 1 6; 3 5 7; 4 9 2];",
  "Octave": "ans =\n\n   8   1   6\n   3   5   7\n   4   9   2\n\n",
  "NumPy's repr": "array([[8, 1, 6],\n       [3, 5, 7],\n       [4, 9, 2]], dtype=int32)",
  "JSON with other lists": '{"sums":[15,15,15],"rows":[[8,1,6],[3,5,7],[4,9,2]]}',
  "pandas CSV": ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2\n",
  "pandas CSV with no index": "0,1,2\n8,1,6\n3,5,7\n4,9,2\n",
  "pandas printed": "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2\n",
  "row totals": "8 1 6 | 15\n3 5 7 | 15\n4 9 2 | 15\n",
  "all totals": "8 1 6 15\n3 5 7 15\n4 9 2 15\n--------\n15 15 15 15\n",
  "totals with no corner": "8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15\n",
  "a row of sums for each direction": "8 1 6\n3 5 7\n4 9 2\n15 15 15\n15 15 15\n15 15\n",
  "JSON with a null field": '{"seed":null,"rows":[[8,1,6],[3,5,7],[4,9,2]],"x":null}',
  "two tabs between cells": "8\t\t1\t\t6\n3\t\t5\t\t7\n4\t\t9\t\t2\n",
  "one line": "8,1,6,3,5,7,4,9,2\n",
  "full-width digits": "８ １ ６\n３ ５ ７\n４ ９ ２",
  "leading zeros and signs": "08 01 06\n+3 +5 +7\n4.0 9.0 2.0\n",
};

const numbersIn = (text) =>
  findSquare(text, false).rows.map(({ cells }) => cells.map((cell) => Number(wholeNumber(cell))));

Deno.test("a square is found however a program or a spreadsheet prints it", () => {
  for (const rows of [magicSquare(3), magicSquare(4), [[-1, 4, -3], [-2, 0, 2], [3, -4, 1]]]) {
    for (const [name, style] of Object.entries(STYLES)) {
      assert.deepEqual(named(name, () => numbersIn(style(rows))), rows, name);
    }
  }
  for (const [name, text] of Object.entries(SMALL_STYLES)) {
    assert.deepEqual(named(name, () => numbersIn(text)), magicSquare(3), name);
  }
  assert.deepEqual(numbersIn('"1,000",−2\n3,4'), [[1000, -2], [3, 4]]);
  assert.deepEqual(numbersIn("Order: 1\n1\nsum = 1"), [[1]]);
});

function named(name, read) {
  try {
    return read();
  } catch (cause) {
    throw new Error(name, { cause });
  }
}

Deno.test("every format that is written reads back, with blanks too", () => {
  for (const format of GRID_FORMATS) {
    for (const order of [1, 3, 4, 11]) {
      assert.deepEqual(numbersIn(written(makeSquare(order), format)), magicSquare(order), format);
    }
    for (
      const cells of [
        [0],
        [0, 0, 0, 0, 5, 0, 0, 9, 0],
        [0, 1, 0, 0, 5, 0, 0, 0, 0],
        Array(16).fill(0),
      ]
    ) {
      const text = written(storedSquare(cells), format, { hasBlanks: true });
      assert.deepEqual(parsePuzzle(text).value.flat(), cells.map((cell) => cell || null), text);
    }
  }
});

Deno.test("what is not one whole square is refused, with its line", () => {
  const cases = [
    ["", /no rows of numbers/],
    ["hello\nsum = 15", /no rows of numbers/],
    ["8 1 6\n3 5\n4 9 2", /line 2: this row has 2 cells, but line 1 has 3/],
    ["title\n\n8 1 6\n3 5 7\n4 9 2 0", /line [35]: this row has/],
    ["8 1 6\n3 5 7\n4 9 2\n1 2", /line 4: this row has 2 cells/],
    ["8 1 6\n3 5 7\n4", /line 3: this row has 1 cell,/],
    ["x,1,6\n3,5,7\n4,9,2", /line 1: found "x"/],
    ["8,1,6\n3,five,7\n4,9,2", /line 2: found "five"/],
    ["8 1 6\n3 5 7\n4 9 2x", /line 3: found "2x"/],
    ["8,1,6\n3,5.5,7\n4,9,2", /line 2: found "5.5", where a whole number/],
    ["8,1,6\n3,,7\n4,9,2", /line 2: row 2, column 2 is blank/],
    ["1,2\n3,1.23457E+15", /line 2: .* may have been rounded/],
    ["1,2,3\n4,5,6", /line 1: found 2 rows of 3 cells/],
    ["1,2,3\n4,5,6\n7,8,9\n10,11,12", /found 4 rows of 3 cells/],
    ["1 2\n3 4\nagain\n4 3\n2 1", /line 4: more rows .* from line 1/],
    ["1\nor\n2", /more rows/],
    ["[[8,1,6],\n[3,5],\n[4,9,2]]", /line 2: this row has 2 cells/],
    ["[[8,1,6],[3,true,7],[4,9,2]]", /found "true"/],
  ];
  for (const [text, message] of cases) assert.throws(() => verifyText(text), message, text);
});

Deno.test("undefined, NaN or None as an extra cell or row is reported with its line", () => {
  const rows = magicSquare(3), large = magicSquare(101);
  for (const word of ["undefined", "NaN", "None", "null", "nan", "nil", "undefinedundefined"]) {
    const cases = (rows) => [
      [grid(rows, " ", (text) => `${text} ${word}`), 1],
      [grid(rows, ",", (text) => `${word},${text}`), 1],
      [grid(rows, "\t", (text, i) => i === 1 ? `${text}\t${word}` : text), 2],
      [grid([...rows, rows.map(() => word)]), rows.length + 1],
      [grid([rows.map(() => word), ...rows], " | "), 1],
      [`${grid(rows)}${word}\n`, rows.length + 1],
      [`${grid(rows, ", ", (text) => `[${text}]`)}${word}\n`, rows.length + 1],
      [`[${grid(rows, ",", (text) => `[${text}],`)}${word}]`, rows.length + 1],
      [`[${word},${JSON.stringify(rows).slice(1)}`, 1],
      [
        grid([...rows, rows.map(() => word)], " ", (text, i) => `Row ${i}: ${text}`),
        rows.length + 1,
      ],
    ];
    const message = new RegExp(`found "${word}".*one step too far`);
    for (const [text, line] of cases(rows)) {
      assert.throws(() => verifyText(text), { line, message }, text);
    }
    if (word !== "undefined") continue;
    for (const [text, line] of cases(large)) {
      assert.throws(() => streamed(text), { line, message }, text.slice(0, 30));
    }
  }
  assert.throws(() => verifyText("[[8,1,6],[3,null,7],[4,9,2]]"), /is blank. Use "magic complete"/);
});

Deno.test("a wrong square is still judged when its own sums follow it", () => {
  const { value, note } = verifyText("8 1 6\n3 5 7\n4 9 0\n1 15\n2 15\n3 13\n");
  assert.deepEqual([value.is.magic, note], [false, "left out the sums from line 4 on"]);
});

Deno.test("a square that only looks as if it had margins is kept whole", () => {
  for (
    const text of ["0 1 2 3\n1 2 3 0\n2 3 0 1\n3 0 1 2", "1 2 3 4\n2 4 6 8\n3 6 9 12\n4 8 12 16"]
  ) {
    assert.equal(numbersIn(text).length, 4);
  }
});

Deno.test("a puzzle's blanks are told from a spreadsheet's margins", () => {
  const puzzle = [[8, null, null], [null, 5, null], [null, null, null]];
  for (
    const text of [
      "8,,\n,5,\n,,\n",
      "Puzzle 1,,\n8,,\n,5,\n,,\n,,\n\n",
      "8,,,,\n,5,,,\n,,,,\n",
      "8;;\n;5;\n;;",
      "8\t\t\n\t5\t\n\t\t\n",
      "\t8 . .\n\t. 5 .\n\t. . .\n",
      "Fill in:\n8 . .\n_ 5 __\n? . .",
      "+--+\n|8| | |\n+--+\n| |5| |\n+--+\n| | | |\n+--+",
      "[[8, None, None], [None, 5, None], [None, None, None]]",
      ",1,2,3\n1,8,,\n2,,5,\n3,,,\n",
    ]
  ) assert.deepEqual(named(text, () => parsePuzzle(text).value), puzzle, text);
  assert.throws(() => parsePuzzle(",,\n8,,\n,5,\n,,\n"), /Write blanks as "."/);
  assert.throws(() => parsePuzzle("8,,\n,5,\n"), /2 rows of 3 cells/);
  assert.throws(() => parsePuzzle("8,,\n,x,\n,,\n"), /line 2: found "x"/);
});

function streamed(text) {
  const pieces = text.match(/[^]{1,1000}/g);
  return verifyStream(pieces, detectLayout(text.slice(0, 12_000)));
}

Deno.test("streaming gives the verdict that reading whole does", () => {
  const rows = magicSquare(100, { kind: "most-perfect" });
  rows[99][0] = -7;
  rows[50][3] = 2 ** 40;
  const expected = verifySquare(rows);
  for (const [name, style] of Object.entries(STYLES)) {
    assert.deepEqual(named(name, () => streamed(style(rows))), expected, name);
  }
  for (const format of GRID_FORMATS) {
    assert.deepEqual(streamed(written(makeSquare(101), format)), verifySquare(magicSquare(101)));
  }
});

Deno.test("streaming refuses a spoiled row, with its line", () => {
  const lines = written(makeSquare(101), "csv").split("\n");
  const spoiled = (edit) => () => streamed(lines.with(60, edit(lines[60])).join("\n"));
  assert.throws(spoiled((row) => row.replace(",", "x,")), /line 61: found "\d+x"/);
  assert.throws(spoiled((row) => row.replace(",", "-")), /line 61: found "\d+-\d+"/);
  assert.throws(spoiled((row) => row.replace(",", ",,")), /line 61: this row has 102 cells/);
  assert.throws(spoiled((row) => `${row},1`), /line 61: this row has 102 cells/);
  assert.throws(spoiled(() => ""), /found 100 rows of 101 cells/);
  assert.throws(spoiled((row) => `${row}\n${row}`), /found 102 rows of 101 cells/);
});

Deno.test("a large file may be UTF-16 with CRLF, or have margins", () => {
  const rows = magicSquare(420);
  const chunked = (bytes) =>
    Array.from({ length: Math.ceil(bytes.length / 9999) }, (_, i) => {
      return bytes.subarray(i * 9999, (i + 1) * 9999);
    }).values();
  const wide = Buffer.from(`\ufeff마방진\r\n${grid(rows, "\t", (text) => `${text}\r`)}`, "utf16le");
  const indexed = Buffer.from(grid(rows, ",", (text, index) => `${index},${text}`));
  for (const bytes of [wide, indexed]) {
    assert.ok(bytes.length > 2 ** 20);
    assert.deepEqual(verifyChunks(chunked(bytes)).value, verifySquare(rows));
  }
});
