import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { VERSION } from "../core/version.ts";
import { writeAll } from "../core/write_all.ts";
import { COMMANDS, loadCommand } from "./commands.ts";
import { examples } from "./flags.ts";
import { note, writeError } from "./notes.ts";

/** Every `--output` gets the same care, and the same way round it. */
function guardItsOutput(command: CommandUnknownOpts): void {
  const has = (flag: string): boolean => command.options.some(({ long }) => long === flag);
  if (!has("--output")) return;
  if (!has("--force")) command.option("--force", "let --output replace a run file");
  command.hook("preAction", async (_, running) => {
    const file = running.getOptionValue("output");
    if (running !== command || typeof file !== "string") return;
    (await import("./guard_output.ts")).guardOutput(running, file);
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
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary);
    if (isWanted(name)) {
      (await loadCommand(name)).define(command);
      [command, ...command.commands].forEach(guardItsOutput);
    }
  }
  if (isWanted("complete")) {
    (await loadCommand("complete")).define(program.command("complete", { hidden: true }));
  }
  return program;
}
