import assert from "node:assert/strict";
import { compare } from "../../lib/bench/baseline.ts";
import { assertRefused, folderWith, hanpan, output } from "../support/cli.ts";

Deno.test("a slowdown is how much longer the same work takes, by the clock or by the yardstick", () => {
  const run = (yardstick, rate, ms) => [
    { name: "yardstick", value: yardstick, unit: "sorts/s" },
    { name: "magic", value: rate, unit: "cells/s" },
    { name: "move/mean", value: ms, unit: "ms" },
  ];
  const slowdowns = (relative) =>
    compare(run(5, 50, 3), run(10, 100, 1), relative).map(({ slowdown }) => slowdown);
  assert.deepEqual([slowdowns(false), slowdowns(true)], [[undefined, 100, 200], [
    undefined,
    0,
    50,
  ]]);
});

Deno.test("bench writes figures that a later run is held to", async () => {
  using folder = folderWith({ "notes.json": "{}" });
  const command = "bench --only games/31 --seconds 0.01";
  const { figures } = JSON.parse(await output(`${command} --format json`));
  assert.deepEqual(figures.map(({ name }) => name), ["yardstick", "games/31"]);
  // No machine varies a millionfold, so these verdicts do not hang on timing.
  for (const [factor, code] of [[1e6, 1], [1e-6, 0]]) {
    folder.write(
      "base.json",
      JSON.stringify({
        figures: figures.map((figure) => ({ ...figure, value: figure.value * factor })),
      }),
    );
    assert.equal((await hanpan(`${command} --baseline base.json`, folder)).code, code);
  }
  await assertRefused(
    `${command} --baseline notes.json`,
    /notes.json: this is not the output/,
    folder,
  );
  await assertRefused("bench --only mastr", /Did you mean "master"/);
});

Deno.test("bench times a user's bot, but not one that faults", async () => {
  assert.match(
    await output("bench 31 bots/examples/thirty_one.ts --seconds 0.01"),
    /move\/median +[\d.]+ +ms/,
  );
  await assertRefused("bench 31 script:moves=9 --seconds 0.01", /lost by a fault/);
});
