import { type Command, Option } from "@commander-js/extra-typings";
import { admitAll } from "../arena/admission.ts";
import { resolvePlan } from "../arena/options.ts";
import { flagOf } from "../core/wording.ts";
import { LIMIT_SPECS } from "../players/limits.ts";
import { readChoice } from "../core/options.ts";
import { writeAll } from "../text/write_all.ts";
import { GomocupEngine } from "./gomocup_engine.ts";
import { RULE_NAMES } from "../games/omok/rules.ts";
import { LineSplitter } from "../text/line_splitter.ts";
import { examples, seedFlag } from "../command/flags.ts";
import { note } from "../command/notes.ts";
import { addLimitFlags, botRootFlag, pickFlags } from "../arena/play_flags.ts";
import { exitOnSignalsIfOutside } from "../arena/signals.ts";

async function* managerLines(): AsyncGenerator<string> {
  const cutter = new LineSplitter();
  for await (const text of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) {
    yield* cutter.cut(text);
  }
  yield* cutter.cut("\n");
}

export function define(command: Command): void {
  const engine = command
    .description("Speak the Gomocup protocol on standard input and output, for any omok bot.")
    .argument("<bot>", "see hanpan bots omok")
    .addOption(seedFlag())
    .addOption(
      new Option("--rule <name>", "play this rule whatever the manager says")
        .argParser((text) => readChoice("rule", text, RULE_NAMES)),
    )
    .addOption(botRootFlag())
    .addHelpText("after", examples("engine master", "engine ./my_bot.ts --seed 7"))
    .action(async (bot, flags) => {
      const { seed, rule, botRoot } = flags;
      const limits = pickFlags(LIMIT_SPECS, flags);
      const options = { game: "omok", bots: [bot], settings: { rule }, seed, botRoot, limits };
      exitOnSignalsIfOutside([bot]);
      const plan = await admitAll(resolvePlan(options, flagOf));
      // Some managers read standard error as if it were the protocol.
      if (seed === undefined) note(`MESSAGE seed ${plan.seed}`);
      const send = (line: string): void => writeAll(Deno.stdout, `${line}\n`);
      const engine = new GomocupEngine({ entrant: plan.entrants[0], seed: plan.seed, rule, send });
      for await (const line of managerLines()) if (!await engine.receive(line)) break;
      await engine.close();
    });
  addLimitFlags(engine, ["moveTime", "nodes", "startupTime", "memory"]);
}
