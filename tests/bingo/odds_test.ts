import assert from "node:assert/strict";
import { simulateLength } from "../../lib/bingo/game_length.ts";
import { bingoOdds } from "../../lib/bingo/odds.ts";
import { assertNear } from "../stats/support.ts";
import { dataLines, output } from "../support/cli.ts";
import { countLines } from "../games/bingo/plain_scorer.ts";

const FLAGS: Record<string, string> = {
  "75ball_free_1_line": " --balls 75",
  "75ball_free_2_lines": " --balls 75 --lines 2",
  "75ball_free_3_lines": " --size 5 --pool 75 --free-centre --lines 3",
  "75ball_hardway_1_line": " --balls 75 --pattern hardway",
  "3x3_3_lines_pool_100": "",
  "5x5_3_lines_pool_25": " --size 5 --pool 1-25 --lines 3",
  "5x5_5_lines_pool_25": " --size 5 --pool 25",
};

Deno.test("bingo odds gives the exact odds of every known game", async () => {
  await Promise.all(
    dataLines("../bingo/data/odds.jsonl").map(async (known) => {
      const odds = JSON.parse(await output(`bingo odds --format json${FLAGS[known.game]}`));
      for (const field of ["expected_calls_exact", "median_calls", "fewest_calls", "most_calls"]) {
        assert.equal(odds[field], known[field], `${known.game}: ${field}`);
      }
      assertNear(odds.expected_calls, known.expected_calls, 1e-12);
      assert.equal(odds.by_calls.length, known.pool);
      known.p.forEach((p: number, index: number) => {
        assert.equal(odds.by_calls[index].n, index + 1);
        assertNear(odds.by_calls[index].p, p, p * 1e-14);
      });
    }),
  );
});

Deno.test("bingoOdds agrees with a count of every set of calls", () => {
  const grid = [["1", "2", "3"], ["4", "5", "6"], ["7", "8", "9"]];
  const pool = Array.from({ length: 11 }, (_, i) => String(i + 1));
  const sets = Array.from({ length: 2 ** 11 }, (_, bits) => pool.filter((_, i) => bits >> i & 1));
  for (const diagonals of [true, false]) {
    for (let lines = 1; lines <= (diagonals ? 8 : 6); lines++) {
      for (const { n, p } of bingoOdds({ pool: "11", lines, diagonals }).by_calls) {
        const all = sets.filter((set) => set.length === n);
        assertNear(
          p,
          all.filter((set) => countLines(grid, set, diagonals) >= lines).length / all.length,
          1e-14,
        );
      }
    }
  }
});

Deno.test("a pattern of m cells in a pool of P takes m(P+1)/(m+1) calls", () => {
  for (const [pattern, cells] of Object.entries({ corners: 4, x: 8, t: 8, frame: 16, full: 24 })) {
    assertNear(bingoOdds({ balls: 75, pattern }).expected_calls, cells * 76 / (cells + 1), 1e-12);
  }
  assertNear(bingoOdds({ balls: 90 }).expected_calls, 15 * 91 / 16, 1e-12);
  assertNear(
    bingoOdds({ size: 10, pool: "2000", pattern: "full" }).expected_calls,
    100 * 2001 / 101,
    1e-9,
  );
});

Deno.test("simulated games last as long as the exact odds say", () => {
  for (const balls of [75, 90] as const) {
    const length = simulateLength({ balls, lines: 1, cards: 1, games: 3000, seed: "1" });
    assertNear(
      length.expected_calls,
      bingoOdds({ balls, lines: 1 }).expected_calls,
      4 * length.standard_error,
    );
  }
  // Classroom cards are independent whatever the calls, so all 20 miss with chance (1 - p)^20.
  const exact = bingoOdds().by_calls.map(({ p }) => 1 - (1 - p) ** 20);
  const length = simulateLength({ cards: 20, games: 4000, seed: "1" });
  length.by_calls.forEach(({ p }, index) => assertNear(p, exact[index], 0.03));
  assert.ok(length.tie_chance > 0 && length.expected_winners >= 1 + length.tie_chance);
});
