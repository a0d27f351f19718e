import assert from "node:assert/strict";
import {
  BARE_HEADER,
  duel,
  duelGame,
  HOSTILE_NAMES,
  jsonLines,
  roundRobin,
} from "../report/support.ts";
import { openPage } from "../support/browser.ts";
import { folderWith, hanpan } from "../support/cli.ts";

async function openReport(stdin: string, flags = "") {
  using folder = folderWith();
  const { err } = await hanpan(`report - -o page.html --format html${flags}`, { ...folder, stdin });
  assert.doesNotMatch(err, /error|hanpan failed/);
  return { ...await openPage(`${folder.cwd}/page.html`), size: folder.read("page.html").length };
}

Deno.test("the board steps through omok games by mouse and by keys", async () => {
  const games = ["h8 a1 i8 a2 j8 a3 k8 a4 l8", "b1 c3"].map((moves, index) =>
    duelGame(index, 1, { moves: moves.split(" "), reason: index ? "crash" : "five", opening: 1 })
  );
  await using opened = await openReport(jsonLines({ ...BARE_HEADER, game: "omok" }, ...games));
  const { page, problems } = opened;
  const stones = () => page.locator(".stone").count();
  assert.deepEqual([await stones(), await page.locator(".winning.black").count()], [9, 5]);
  assert.match(await page.innerText("#verdict"), /new \(black\) wins after 9 moves/);
  await page.click("#back");
  assert.deepEqual([await stones(), await page.locator(".winning").count()], [8, 0]);
  for (const key of ["Home", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await page.innerText("#status"), "Move 1 of 9: h8 (opening)");
  await page.click("#moves >> text=a3");
  const last = page.locator(".last.white circle");
  assert.deepEqual([await last.getAttribute("cx"), await last.getAttribute("cy")], ["0", "2"]);
  await page.keyboard.press("n");
  assert.equal(await stones(), 2);
  assert.match(await page.innerText("#verdict"), /old \(black\) crashed/);
  await page.selectOption("#game", { index: 0 });
  assert.equal(await stones(), 9);
  assert.deepEqual(problems, []);
});

Deno.test("31 is stepped through by its transcript, as far as its moves are legal", async () => {
  const game = duelGame(0, 1, { moves: ["2", "3", "1", "9"] });
  await using opened = await openReport(jsonLines(BARE_HEADER, game));
  await opened.page.keyboard.press("ArrowLeft");
  assert.equal((await opened.page.innerText("#position")).trim(), "new: 1 2\nold: 3 4 5");
  assert.match(await opened.page.innerText("#verdict"), /Breaks the rules at move 4/);
});

Deno.test("hostile names show as text, and a league of thirty fits a phone", async () => {
  const names = [...HOSTILE_NAMES, ...Array.from({ length: 25 }, (_, i) => `학생 ${i}`)];
  await using opened = await openReport(roundRobin(names, 1).text);
  const { page, problems } = opened;
  await page.setViewportSize({ width: 360, height: 700 });
  assert.deepEqual(
    (await page.locator("#standings td.left").allTextContents()).sort(),
    names.map((name) => name.replace("\x1b", "\\x1b")).sort(),
  );
  assert.ok((await page.innerText("#position")).includes(names[0]));
  assert.equal(await page.locator("#standings .bar").count(), 30);
  assert.equal(await page.locator("#crosstable td[title]").count(), 30 * 29);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  assert.deepEqual([await page.locator("img, a").count(), problems], [0, []]);
});

Deno.test("a long run's page stays small, says which games it holds and draws the gate", async () => {
  const games = duel("WWLLWL".repeat(5000)).map((game) => ({ ...game, moves: ["1"] }));
  games[12_345] = { ...games[12_345], reason: "timeout" };
  await using opened = await openReport(jsonLines(BARE_HEADER, ...games), " --sprt 0,10");
  const { page, size } = opened;
  assert.ok(size < 150_000, `${size}`);
  assert.match(await page.innerText("#held"), /holds 201 of the 30,000 games/);
  const held = (await page.locator("#game option").allTextContents()).map((text) =>
    parseInt(text.slice(5))
  );
  assert.ok(held[0] === 0 && held.includes(12_345) && held.at(-1)! > 29_000);
  assert.match(await page.innerText("#gate"), /^Failed: new is not stronger/);
  const { width } = (await page.locator("#progress polyline").boundingBox())!;
  assert.ok(width > 1000);
});

Deno.test("JUnit is well-formed XML with a test for the gate and one for each bot", async () => {
  const stdin = roundRobin(HOSTILE_NAMES.slice(0, 2), 2).text;
  const { out } = await hanpan("report - --format junit --gate stronger", { stdin });
  using folder = folderWith({ "blank.html": "" });
  await using opened = await openPage(`${folder.cwd}/blank.html`);
  const cases = await opened.page.evaluate(
    `[...new DOMParser().parseFromString(${JSON.stringify(out)}, "text/xml")
      .querySelectorAll("testcase, parsererror")]
      .map((test) => [test.getAttribute("name"), test.firstChild?.getAttribute("type") ?? null])`,
  );
  assert.deepEqual((cases as string[][]).toSorted(), [
    ...HOSTILE_NAMES.slice(0, 2).map((name) => [`${name} plays without a fault`, null]),
    ["gate: stronger", "inconclusive"],
  ]);
});
