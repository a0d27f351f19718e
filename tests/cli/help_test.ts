import assert from "node:assert/strict";
import { COMMANDS } from "../../lib/cli/commands.ts";
import { buildProgram } from "../../lib/cli/program.ts";
import { output, ROOT } from "../support/cli.ts";

Deno.test("every command has a task of its name, and help whose examples use real flags", async () => {
  const { tasks } = JSON.parse(Deno.readTextFileSync(`${ROOT}/deno.json`));
  const program = await buildProgram((name) => name in COMMANDS);
  for (const top of program.commands) {
    assert.ok(tasks[top.name()].endsWith(` ${top.name()}`));
    const family = [top, ...top.commands];
    const flags = family.flatMap(({ options }) => options.map(({ long }) => long));
    for (const command of family) {
      let help = "";
      command.configureOutput({ writeOut: (text) => help += text }).outputHelp();
      const [, examples] = help.split("\nExamples:\n");
      assert.match(examples, new RegExp(`hanpan ${top.name()}`));
      for (const flag of examples.match(/--[a-z-]+/g) ?? []) assert.ok(flags.includes(flag), flag);
    }
  }
});

Deno.test("completion offers commands, games, bots and choices, and otherwise files", async () => {
  assert.match(await output("completions fish"), /hanpan complete --/);
  assert.match(await output("completions bash"), /^complete -o default -F/m);
  for (
    const [typed, offered] of [
      ["tour", "tournament :4"],
      ["simulate o", "omok :4"],
      ["simulate 31 p", "perfect :4"],
      ["simulate omok --rule r", "renju :4"],
      ["replay --ind", "--index :4"],
      ["report ./", ":0"],
    ]
  ) {
    const lines = (await output(`complete -- ${typed}`)).trimEnd().split("\n");
    assert.equal(lines.map((line) => line.split("\t")[0]).join(" "), offered);
  }
});

Deno.test("bots lists each game's bots with their options", async () => {
  const { bots } = JSON.parse(await output("bots 31 --format json"));
  assert.deepEqual(bots.map(({ name }) => name).sort(), ["mcts", "perfect", "random", "script"]);
  assert.match(await output("bots"), /blunder=.*greedy/s);
});
