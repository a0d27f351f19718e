import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { VERSION } from "../core/version.ts";
import { writeAll } from "../text/write_all.ts";
import { type CommandModule, loadFeatureFile } from "../command/feature.ts";
import { COMMANDS } from "./commands.ts";
import { examples } from "../command/flags.ts";
import { note, writeError } from "../command/notes.ts";

const outputFormat = () => import("../command/output_format.ts");

/** Every `--output` gets the same care, and the same way round it. */
function guardItsOutput(command: CommandUnknownOpts): void {
  const has = (flag: string): boolean => command.options.some(({ long }) => long === flag);
  if (!has("--output")) return;
  if (!has("--force")) command.option("--force", "let --output replace a run file");
  command.hook("preAction", async (_, running) => {
    const file = running.getOptionValue("output");
    if (running !== command || typeof file !== "string") return;
    (await import("../arena/guard_output.ts")).guardOutput(running, file);
    // Where `--output` is a run to resume, `--format` is for the report.
    if (!has("--resume")) (await outputFormat()).chooseFormat(running, file);
  });
  command.hook("postAction", async (_, running) => {
    const file = running.getOptionValue("output");
    if (running !== command || typeof file !== "string") return;
    (await outputFormat()).markForExcel(running, file);
  });
}

/** The command line, with the flags of those commands that `isWanted` picks. */
export async function buildProgram(isWanted: (name: string) => boolean): Promise<Command> {
  const program = new Command("hanpan")
    .description("Seeded bot matches of 31, omok and bingo; CI tournaments; magic squares.")
    .exitOverride()
    .enablePositionalOptions()
    .configureOutput({
      writeOut: (text) => writeAll(Deno.stdout, text),
      writeErr: writeError,
      outputError: (text) => note(text.trimEnd()),
      // Commander's own checks would need permission to read the environment.
      getOutHasColors: () => false,
      getErrHasColors: () => false,
      getOutHelpWidth: () => 100,
      getErrHelpWidth: () => 100,
    })
    .version(VERSION, "-V, --version", "print hanpan's version")
    .addHelpText(
      "after",
      examples(
        "simulate",
        "tournament omok ./my_bot.ts greedy --gate stronger",
        "magic 5 --format csv",
        "bingo score cards.csv calls.csv",
        "help simulate",
      ),
    );
  program.option("-C <folder>", "run as if started in this folder; goes first");
  for (const [name, feature] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(feature.summary);
    if (feature.alias) command.alias(feature.alias);
    if (isWanted(name) || feature.alias && isWanted(feature.alias)) {
      await (await loadFeatureFile<CommandModule>(feature.command)).define(command, COMMANDS);
      [command, ...command.commands].forEach(guardItsOutput);
    }
  }
  if (isWanted("complete")) {
    const { define } = await loadFeatureFile<CommandModule>("cli/complete.ts");
    define(program.command("complete", { hidden: true }), COMMANDS);
  }
  return program;
}
