import assert from "node:assert/strict";
import { resolveRules } from "../../lib/core/rules.ts";
import { findGame } from "../../lib/games/registry.ts";
import { parseBotSpec } from "../../lib/players/entry/bot_spec.ts";
import { resolveEntrants } from "../../lib/players/entry/entrant.ts";

const entered = (...bots) => resolveEntrants(bots, resolveRules(findGame("31"), {}));

Deno.test("a bot's spec is taken apart as the manual says", () => {
  const parts = (spec) => {
    const { name, kind, target, options, words } = parseBotSpec(spec);
    return [name, kind, target ?? words, options];
  };
  assert.deepEqual(parts("perfect:blunder=0.1"), [undefined, "built-in", "perfect", {
    blunder: "0.1",
  }]);
  assert.deepEqual(parts("new=./a=b.ts:x=1,on"), ["new", "module", "./a=b.ts", {
    x: "1",
    on: true,
  }]);
  assert.deepEqual(parts("C:\\bots\\a.js:x=b.ts"), [undefined, "module", "C:\\bots\\a.js", {
    x: "b.ts",
  }]);
  assert.deepEqual(parts("exec:env A=1 'my bot' C:\\x;$y"), [undefined, "exec", [
    "env",
    "A=1",
    "my bot",
    "C:\\x;$y",
  ], {}]);
  assert.throws(() => parseBotSpec('exec:"a b'), /unclosed/);
  assert.throws(() => parseBotSpec("a.ts:x=1,x=2"), /given twice/);
});

Deno.test("default names are the shortest unique part of a path, and equal bots are numbered", () => {
  const bots = [
    "c/kim/bot.ts",
    "c/lee/bot.ts",
    "c/lee/other.js",
    "random",
    "random",
    "random#2=perfect",
    "exec:./pbrain-wine",
  ];
  assert.deepEqual(entered(...bots).map(({ name }) => name), [
    "kim/bot",
    "lee/bot",
    "other",
    "random",
    "random#3",
    "random#2",
    "pbrain-wine",
  ]);
});

Deno.test("a module's options are numbers, booleans or text, as typed", () => {
  assert.deepEqual(entered("a.ts:n=-2.5,no=false,t=0x1,e=")[0].options, {
    n: -2.5,
    no: false,
    t: "0x1",
    e: "",
  });
});
