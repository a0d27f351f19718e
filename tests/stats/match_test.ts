import assert from "node:assert/strict";
import * as fc from "fast-check";
import { seededRng } from "../../lib/core/rng.ts";
import { normalCdf, scoreToElo } from "../../lib/stats/elo.ts";
import { estimateMatch } from "../../lib/stats/match_estimate.ts";
import { logLikelihoodRatio, sprtBounds, sprtDecision } from "../../lib/stats/sprt.ts";
import { dataLines } from "../support/cli.ts";
import { assertNear } from "./support.ts";

const MATCHES = dataLines("stats/matches.jsonl").filter(({ id }) => id !== "empty");
const DECISIONS = { H0: "fail", H1: "pass", continue: "inconclusive" };

Deno.test("LLRs, bounds and decisions equal fishtest's", () => {
  for (const { id, outcomes, sprt, llr, lower, upper, decision } of MATCHES) {
    assertNear(logLikelihoodRatio(outcomes, sprt), llr, 1e-6, id);
    assertNear(sprtBounds(sprt).lower, lower, 1e-9, id);
    assertNear(sprtBounds(sprt).upper, upper, 1e-9, id);
    assert.equal(sprtDecision(llr, sprt), DECISIONS[decision as "H0"], id);
  }
});

Deno.test("Elo equals fastchess's, as do the interval and LOS of a well-spread sample", () => {
  let wellSpread = 0;
  for (const match of MATCHES) {
    const { elo, low, high, los, method } = estimateMatch(match.outcomes);
    assert.equal(method === "sweep", match.elo === null, match.id);
    if (match.elo !== null) assertNear(elo, match.elo, 1e-6, match.id);
    if (method !== "normal") continue;
    wellSpread++;
    assertNear((high - low) / 2, match.elo_error95, 1e-6, match.id);
    assertNear(los, match.los, 1e-6, match.id);
  }
  assert.ok(wellSpread >= 17, `${wellSpread}`);
});

Deno.test("any outcomes give a finite estimate inside an interval, mirrored for the opponent", async () => {
  const count = fc.oneof(fc.constant(0), fc.nat(4), fc.nat(2_000_000));
  const outcomes = fc.oneof(fc.tuple(count, count, count), fc.tuple(...Array(5).fill(count)))
    .filter((counts) => counts.some(Boolean));
  await fc.assert(
    fc.property(outcomes, (counts) => {
      const [own, other] = [estimateMatch(counts), estimateMatch(counts.toReversed())];
      assert.ok(own.low < own.elo && own.elo < own.high && Number.isFinite(own.high - own.low));
      assertNear(own.low, -other.high, 1e-3);
      assertNear(own.los, 1 - other.los, 1e-4);
    }),
    { seed: 1, numRuns: 400 },
  );
});

Deno.test("the interval covers the truth when nearly every pair is split", () => {
  // The usual formula covers it in 64% of such matches, having no width in a third of them.
  const rng = seededRng("coverage");
  let covered = 0;
  for (let match = 0; match < 500; match++) {
    const outcomes = [0, 0, 0, 0, 0];
    for (let pair = 0; pair < 20; pair++) {
      const draw = rng.int(100);
      outcomes[draw < 95 ? 2 : draw < 99 ? 4 : 0]++;
    }
    const { low, high } = estimateMatch(outcomes);
    if (low <= scoreToElo(0.515) && scoreToElo(0.515) <= high) covered++;
  }
  assert.ok(covered >= 470, `${covered} of 500`);
});

Deno.test("the normal distribution has its tabled values", () => {
  const table = [[0, 0.5], [1, 0.841344746068543], [-3, 0.001349898031630], [40, 1], [-40, 0]];
  for (const [z, below] of table) assertNear(normalCdf(z), below, 1e-13);
});
