import type { Command } from "@commander-js/extra-typings";
import { at } from "../core/input_error.ts";
import { readChoice } from "../core/options.ts";
import { listed } from "../core/wording.ts";
import { textStyle } from "../text/columns.ts";
import { fileLabel } from "../text/read_file.ts";
import { recordLines } from "./decode_record.ts";
import { writeWhole } from "./write_whole.ts";
import { MAX_MOVES } from "./read_context.ts";
import { RECORD_FORMATS, refereeGames, writeGames } from "./replay.ts";
import { problemText } from "./text.ts";
import { MAX_SIZE, MIN_SIZE, RULE_NAMES } from "../games/omok/rules.ts";
import { EXIT } from "../command/exit_codes.ts";
import { encodingFlag, examples, formatFlag, integer, outputFlag } from "../command/flags.ts";
import { note } from "../command/notes.ts";

export function define(command: Command): void {
  command
    .description(
      "Referee game records afresh, and show or convert them. Exits 1 if any breaks the rules.",
    )
    .argument(
      "<file>",
      "a run file, SGF, PSQ, REC, or move lists such as h8i9j10; - is standard input",
    )
    .option(
      "--rule <rule>",
      `${listed(RULE_NAMES, "or")} (default: the file's, or else freestyle)`,
      (text) => readChoice("rule", text, RULE_NAMES),
    )
    .option(
      "--size <n>",
      "the board's side, if the file names none (default: 15)",
      integer("--size", MIN_SIZE, MAX_SIZE),
    )
    .option("--max-moves <n>", "draw after this many moves", integer("--max-moves", 1, MAX_MOVES))
    .option(
      "--index <n>",
      "only this game, counted from 0",
      integer("--index", 0, Number.MAX_SAFE_INTEGER),
    )
    .addOption(formatFlag(RECORD_FORMATS))
    .addOption(outputFlag())
    .addOption(encodingFlag())
    .addHelpText(
      "after",
      examples(
        "replay run.jsonl",
        "replay run.jsonl --index 3 --format svg --output game.svg",
        "replay games.txt --rule renju --format jsonl",
        "replay game.psq --rule standard --format sgf",
      ),
    )
    .action((path, { format, output = "-", encoding, ...options }) => {
      const file = fileLabel(path);
      const onScreen = output === "-" && Deno.stdout.isTerminal();
      const onNote = (message: string): void => note(`note: ${file}: ${message}`);
      const games = refereeGames(
        recordLines(path, encoding),
        { ...options, onNote },
        path,
      )
        .map((refereed) => {
          if (!refereed.problem) return refereed;
          Deno.exitCode = EXIT.failed;
          // The text says the same, so a person at a terminal would read it twice.
          if (onScreen && format === "text") return refereed;
          note(`${file}, line ${refereed.record.line}: ${problemText(refereed)}`);
          return refereed;
        });
      at({ file }, () => writeWhole(writeGames(games, format, textStyle(onScreen)), output));
    });
}
