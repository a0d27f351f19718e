import assert from "node:assert/strict";
import { textWidth } from "../../lib/text/columns.ts";
import { encode } from "../text/encode.ts";
import { assertRefused, folderWith, hanpan, output } from "../support/cli.ts";

const pair = (folder: string) => `${folder}/cards.csv ${folder}/calls.csv`;
const known = (name: string) => pair(`tests/bingo/data/cases/${name}`);

Deno.test("bingo score draws Hangul cards in line, and says what it saw and who won how", async () => {
  const { out, err } = await hanpan(`bingo score ${known("saved-cp949")}`);
  assert.match(err, /3 cards of 3x3, in layout "rows"/);
  assert.match(out, /^지영 wins at call 9 \(.+\) with row 1, .+ and .+\.$/m);
  const starts = ["토끼", "코끼리", "곰"].map((word, row) =>
    textWidth(out.split("\n")[5 + row].split(word)[0])
  );
  assert.equal(new Set(starts).size, 1, out);
});

Deno.test("bingo score ranks every card when play goes on, with no live formulas", async () => {
  const cards = "=ann,1,2\n=ann,3,4\nbob,2,1\nbob,7,8\ncy,5,3\ncy,20,21\ndi,30,31\ndi,32,33\n";
  using folder = folderWith({ "cards.csv": `player,c1,c2\n${cards}` });
  const { out, err } = await hanpan("bingo score cards.csv - --lines 1 --play-on --format csv", {
    ...folder,
    stdin: "1,2,2,3,5",
  });
  assert.match(err, /warning: standard input, line 1: call 3, "2", repeats call 2/);
  assert.equal(
    out,
    "player,lines,won,rank,finishing_call\n'=ann,1,true,1,2\nbob,1,true,1,2\ncy,0,false,3,5\ndi,0,false,,\n",
  );
});

Deno.test("the shipped games pass the classroom's checks", async () => {
  const winners = async (name: string, mode: string) =>
    JSON.parse(
      await output(`bingo score ${pair(`fixtures/bingo/${name}`)} --mode ${mode} --format json`),
    ).winners;
  assert.deepEqual(await Promise.all([winners("numbers", "number"), winners("animals", "word")]), [[
    "joon",
  ], ["지영"]]);
});

Deno.test("a class list from Korean Excel is dealt, and scored by the command that deal prints", async () => {
  using folder = folderWith({
    "class.csv": encode("3학년 2반,\r\n번호,이름\r\n1,민수\r\n2,지영\r\n", "cp949"),
  });
  const deal = "bingo deal --balls 75 --players class.csv --cards 2 --folder out/friday";
  const { err } = await hanpan(deal, folder);
  const command = /Score it with: hanpan (.*)/.exec(err)![1];
  const score = JSON.parse(await output(`${command} --format json`, folder));
  assert.deepEqual(score.cards.map((card: { player: string }) => card.player), [
    "민수",
    "민수",
    "지영",
    "지영",
  ]);
  assert.deepEqual([score.goal, score.warnings], ["1 line", []]);
  assert.ok(folder.read("out/friday/cards.html").includes(`seed ${/seed (\d+)/.exec(err)![1]}`));
  const dealt = folder.read("out/friday/cards.csv");
  await assertRefused(deal, /cards.csv: it exists already/, folder);
  assert.equal(folder.read("out/friday/cards.csv"), dealt);
});

Deno.test("bad input is refused with its place and cause, and nothing is overwritten", async () => {
  const files = {
    "book.xlsx": Uint8Array.of(0x50, 0x4b, 3, 4),
    "few.txt": "a\nb\nA\n",
    "game.csv": "1,2,3,4,5\n\n1,2\n3,4\n",
  };
  using folder = folderWith(files);
  await Promise.all([
    assertRefused(
      `bingo score ${known("invalid-duplicate")}`,
      /cards.csv, line 7: card "bob": "2" is a duplicate/,
    ),
    assertRefused("bingo score missing.csv", /missing.csv: cannot read it/, folder),
    assertRefused("bingo score book.xlsx", /book.xlsx: this workbook is damaged/, folder),
    assertRefused("bingo score game.csv -o ./game.csv", /also an input/, folder),
    assertRefused("bingo deal --words few.txt", /Too few words/, folder),
    assertRefused("bingo deal --category animls", /Did you mean "animals"/),
    assertRefused("bingo odds --balls 90 --size 5", /leave out --size/),
  ]);
  assert.equal(folder.read("game.csv"), files["game.csv"]);
});

Deno.test("bingo deal shows the same deal as text, JSON and CSV", async () => {
  const [text, json, csv] = await Promise.all(
    ["text", "json", "csv"].map((format) =>
      output(`bingo deal --cards 1 --seed 7 --format ${format}`)
    ),
  );
  const { cards: [{ rows }], calls } = JSON.parse(json);
  assert.equal(csv, `player,c1,c2,c3\n${rows.map((row: string[]) => `1,${row}\n`).join("")}`);
  const [title, card, called] = text.split("\n\n");
  assert.equal(title, "1 card: 3x3, numbers 0 to 99, 3 lines to win, seed 7");
  assert.deepEqual(card.match(/\d+/g), ["1", ...rows.flat()]);
  assert.deepEqual(called.match(/\d+\b(?!:)/g), calls);
});
