import type { Command } from "@commander-js/extra-typings";
import { choiceFlag, examples } from "../command/flags.ts";
import { listed, printable } from "../core/wording.ts";
import { Output } from "../text/output.ts";
import { newBot } from "./new_bot.ts";
import { STARTER_LANGUAGES } from "./starters.ts";

/** One word for a shell. */
function shellWord(text: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function define(command: Command): void {
  command
    .description("Write a short, legal, weak bot, with one function to fill in.")
    .argument("<game>", "31, omok or bingo")
    .argument("[folder]", "where to write it (default: here)")
    .addOption(
      choiceFlag("--lang <name>", "the language", "language", STARTER_LANGUAGES).default("ts"),
    )
    .option("--ci", "add a GitHub workflow that gates each pull request against its base")
    .addHelpText("after", examples("new omok --lang python my-bot", "new 31 --lang cpp --ci"))
    .action((game, folder, flags) => {
      const { bot, files } = newBot({ ...flags, game, folder });
      using output = new Output();
      output.lines([
        `Wrote ${listed(files)}`,
        ...flags.ci ? ["On GitHub, set the repository variable HANPAN to hanpan's git URL."] : [],
        "Watch it play:",
        `  hanpan simulate ${shellWord(game)} ${shellWord(bot)} random`,
      ].map(printable));
    });
}
