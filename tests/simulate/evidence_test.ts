import assert from "node:assert/strict";
import { simulate } from "../../lib/mod.ts";
import { hanpan } from "../support/cli.ts";

Deno.test("copies of one game get no interval of their own, on any number of threads", async () => {
  const { out, err } = await hanpan(
    "simulate omok master:nodes=50 master:nodes=9 -n 20 -j 2 --seed 1",
  );
  assert.match(err, /all 20 games were the same/);
  assert.doesNotMatch(out, /% to /);

  const warnings = [];
  const run = { game: "31", games: 20, seed: 1, jobs: 1, onWarning: (text) => warnings.push(text) };
  const ones = () => ({ move: () => 1 });
  const { identical, players } = await simulate({ ...run, bots: [ones, ones] });
  assert.deepEqual([identical, players[1].wins, warnings.length], [true, 20, 1]);
  // Wilson's interval for one win in one game starts at 1 / (1 + 1.96²).
  assert.equal(players[1].win_rate_low.toFixed(3), "0.207");

  // The same winner every time is not the same game.
  const varied = await simulate({ ...run, bots: ["perfect", "random"] });
  assert.deepEqual([varied.identical, varied.players[0].wins, warnings.length], [false, 20, 1]);
});

Deno.test("a summary counts the losses by a forbidden move", async () => {
  const { out } = await hanpan(
    "simulate omok a=script:moves=f8/g8/h5/h6/h8 script:moves=a1/c1/e1/g1 --rule renju -n 3 -j 1",
  );
  assert.match(out, /^a lost 3 games by a forbidden move$/m);
});
