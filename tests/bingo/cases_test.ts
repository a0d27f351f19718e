import assert from "node:assert/strict";
import { scoreBingo } from "../../lib/bingo/score_game.ts";
import { readText } from "../../lib/text/read_file.ts";
import { ROOT } from "../support/cli.ts";

const CASES = `${ROOT}/tests/bingo/data/cases`;
const MESSAGES: Record<string, RegExp> = {
  "duplicate on a card": /is a duplicate/,
  "empty cell": /cell is empty/,
  "no cards": /found no cards/,
  "ragged row": /has 2 values, where 3 are wanted/,
  "too few rows on a card": /too few rows/,
  "too many rows on a card": /too many rows/,
  "broken quotes": /quote .* never closed/,
};

for (const { name } of Deno.readDirSync(CASES)) {
  Deno.test(`scoreBingo agrees with the case ${name}`, () => {
    const files = [...Deno.readDirSync(`${CASES}/${name}`)].map((file) => file.name);
    const read = (file: string) => readText(`${CASES}/${name}/${file}`);
    const { args = [], error, line, ...expected } = JSON.parse(read("expected.json"));
    const after = (flag: string) => args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined;
    const score = () =>
      scoreBingo(read("cards.csv"), files.includes("calls.csv") ? read("calls.csv") : undefined, {
        lines: after("--lines"),
        free: after("--free"),
        diagonals: !args.includes("--no-diagonals"),
      });
    if (error) return assert.throws(score, { line, message: MESSAGES[error] });
    const { winners, winning_call, cards, warnings } = score();
    const counts = cards.map(({ player, lines }) => ({ player, lines }));
    assert.deepEqual({ winners, winning_call, cards: counts }, expected);
    assert.equal(warnings.length, name === "repeated-call" ? 2 : 0, warnings.join("\n"));
  });
}
