import assert from "node:assert/strict";
import { match } from "../../lib/mod.ts";
import { hanpan } from "../support/cli.ts";
import { sleep } from "../support/processes.ts";

function play(limits, thinkMs = 0) {
  const told = [];
  const bot = () => ({ move: (_, given) => (told.push(given), sleep(thinkMs).then(() => 1)) });
  const bots = [{ bot, limits }, `script:moves=${"1/".repeat(15)}`];
  return match({ game: "31", bots }).then((game) => ({ ...game, told }));
}

Deno.test("a bot is told only the limits that are set", async () => {
  assert.deepEqual((await play({})).told[0], {});
  assert.deepEqual((await play({ moveTime: 5000, nodes: 7 })).told[0], { timeMs: 5000, nodes: 7 });
});

Deno.test("a game clock runs down, gains its increment, and is shared out over the moves", async () => {
  const { told } = await play({ gameTime: 160_000, increment: 5000 }, 2);
  assert.deepEqual(told[0], { timeMs: 15_000, timeLeftMs: 160_000, incrementMs: 5000 });
  assert.ok(told[1].timeLeftMs > 160_000 && told[1].timeLeftMs < 165_000);
});

Deno.test("the grace forgives each late move, but is given once on a game clock", async () => {
  assert.equal((await play({ moveTime: 1, grace: 5000 }, 10)).reason, "target");
  assert.equal((await play({ gameTime: 1, grace: 100 }, 20)).reason, "timeout");
});

Deno.test("a run on a clock says that it may not repeat", async () => {
  assert.match((await hanpan("simulate 31 --move-time 5000")).err, /may not repeat/);
  assert.equal((await hanpan("simulate 31 --nodes 5")).err, "");
});
