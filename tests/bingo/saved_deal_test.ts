// A deal keeps its goal and its student numbers, as a folder or as a workbook.
import assert from "node:assert/strict";
import { dealBingo } from "../../lib/bingo/deal.ts";
import { printBingo } from "../../lib/bingo/print.ts";
import { parseGoal } from "../../lib/bingo/saved_goal.ts";
import { scoreBingo } from "../../lib/bingo/score_game.ts";
import { callsCsv, cardsCsv } from "../../lib/bingo/write/deal_output.ts";
import { readWorkbook } from "../../lib/text/xlsx/read.ts";
import { plainScore } from "../games/bingo/plain_scorer.ts";
import { assertRefused, folderWith, hanpan, output, ROOT } from "../support/cli.ts";

const CLASS = "학번,이름\n20301,민수\n20302,민수\n00007,=ann\n";

Deno.test("a deal's folder or workbook is scored by its own goal, unless a flag gives another", async () => {
  using folder = folderWith({ "class.csv": CLASS });
  const deal = "bingo deal --players class.csv --lines 2 --no-diagonals --seed 3";
  const [json] = await Promise.all(
    ["--format json", "--folder d", "-o d.xlsx"].map((to) => output(`${deal} ${to}`, folder)),
  );
  const { cards, calls } = JSON.parse(json), grids = cards.map(({ rows }) => rows);
  const [saved, other] = [plainScore(grids, calls, 2, false), plainScore(grids, calls, 3, true)];
  assert.notEqual(saved.winning_call, other.winning_call);
  await Promise.all(["d", "d/cards.csv d/calls.csv", "d.xlsx"].map(async (files) => {
    const score = JSON.parse(await output(`bingo score ${files} --format json`, folder));
    assert.equal(score.winning_call, saved.winning_call, files);
    assert.deepEqual(score.cards.map((card) => card.student_id), ["20301", "20302", "00007"]);
  }));
  const { out, err } = await hanpan("bingo score d --lines 3", folder);
  assert.match(
    err,
    /warning: d\/goal.csv: the deal was for 2 lines \(no diagonals\), but the flags say 3/,
  );
  assert.match(
    out,
    new RegExp(`wins at call ${other.winning_call}[^]*민수 \\(20301\\).*민수 \\(20302\\)`),
  );

  await output("bingo score d.xlsx -o results.xlsx", folder);
  const [{ rows }] = await readWorkbook(Deno.readFileSync(`${folder.cwd}/results.xlsx`));
  assert.deepEqual(rows.map((row) => `${row[0]} ${row[1]} ${row[3]}`), [
    "player lines student_id",
    ...cards.map((card, i) => `${card.player} ${saved.lines[i]} ${card.student_id}`),
  ]);
  const page = await output(["bingo", "print", "d", "--title", "<i>Friday"], folder);
  assert.match(
    page,
    /<h1>&#60;i&#62;Friday<\/h1><h2>민수 \(20302\)[^]*2 lines \(no diagonals\) to win/,
  );
});

Deno.test("no output replaces a file of the deal that is being read", async () => {
  const [cards, calls] = ["ann,a,b\nann,c,d\n", "call\na\nb\nc\nd\n"];
  using folder = folderWith({ "d/cards.csv": cards, "d/calls.csv": calls });
  await Promise.all([
    "bingo deal --size 2 --words d/calls.csv --folder d --force",
    "bingo deal --players ./d/calls.csv --folder d/ --force",
    "bingo score d -o d/calls.csv",
    "bingo print d --format html -o d/cards.csv",
  ].map((command) => assertRefused(command, /csv: this file is also an input/, folder)));
  assert.deepEqual([folder.read("d/cards.csv"), folder.read("d/calls.csv")], [cards, calls]);
});

Deno.test("a workbook from LibreOffice scores as the clean CSV does", async () => {
  const saved = `${ROOT}/tests/text/data/libreoffice.xlsx`;
  const [clean, ...others] = await Promise.all(
    ["fixtures/bingo/numbers", saved, `${saved} --sheet Wide --sheet 2`]
      .map((files) => output(`bingo score ${files} --format json`)),
  );
  assert.deepEqual(others, [clean, clean]);
});

Deno.test("student numbers come back from the CSV of every kind of card", () => {
  const players = [{ name: "민수", id: "1" }, { name: "민수", id: "2" }, "민수", {
    name: "7",
    id: "3",
  }];
  for (
    const kind of [{ size: 2 }, { size: 4 }, { size: 9 }, { category: "jobs" }, { balls: 75 }, {
      balls: 90,
    }]
  ) {
    const deal = dealBingo({ ...kind, players, cards: 2, seed: 1 });
    const bare = dealBingo({ ...kind, cards: 8, seed: 1 });
    const [scored, expected] = [deal, bare].map((d) =>
      scoreBingo(cardsCsv(d), callsCsv(d), { playOn: true })
    );
    assert.deepEqual(scored.warnings.filter((text) => !text.includes("75-ball")), []);
    assert.deepEqual(scored.cards.map((card) => card.student_id), [
      "1",
      "1",
      "2",
      "2",
      null,
      null,
      "3",
      "3",
    ]);
    assert.deepEqual(
      ...[scored, expected].map(({ cards }) => cards.map((card) => card.finishing_call)),
    );
  }
});

Deno.test("a damaged goal is refused with its line, and another table of that name is ignored", () => {
  const goal = (row: string) => parseGoal({ text: `lines,pattern,diagonals\n${row}`, file: "g" });
  assert.deepEqual(goal(',"lines,x",No'), {
    lines: undefined,
    pattern: "lines,x",
    diagonals: false,
  });
  assert.throws(() => goal("two,,yes"), /g, line 2: .*"two"/);
  assert.throws(() => goal(""), /g: found nothing/);
  for (const text of ["", "lines,pattern\n2,"]) {
    assert.throws(() => parseGoal({ text }), /no header/);
  }
  assert.equal(parseGoal({ text: "team,goals\na,1" }), undefined);
});

Deno.test("printBingo lays out every layout, with the goal only if it is given", () => {
  const cellsIn = (page: string) => page.match(/(?<=<td[^>]*>)[^<]*/g)!.join();
  assert.equal(cellsIn(printBingo("2 2\n1 2\n3 4\n5 6\n7 8\n8 7 6 5 4")), "1,2,3,4,5,6,7,8");
  assert.equal(cellsIn(printBingo("ann,1,2,3,4,5,6\nbob,7,8,9")), "1,2,3,4,5,6,,,,,7,8,9,,");
  const hall = cardsCsv(dealBingo({ balls: 75, seed: 1 }));
  assert.match(printBingo(hall, { lines: 1 }), /<th>B<\/th>[^]*1 line to win/);
  assert.doesNotMatch(printBingo(hall), /to win|<h1>/);
});

Deno.test("--lang ko prints a page with no English words", async () => {
  const page = await output(
    "bingo deal --category animals --lines 2 --lang ko --format html --seed 1",
  );
  assert.match(page, /2줄을 채우면 빙고 · 1번 카드.*진행자용/s);
  assert.doesNotMatch(page.replace(/<style>.*<\/style>|<[^>]*>/gs, ""), /[a-z]/i);
});
