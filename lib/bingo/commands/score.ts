import type { Command } from "@commander-js/extra-typings";
import { InputError } from "../../core/input_error.ts";
import { MODES } from "../../games/bingo/values.ts";
import { describeLayout, LAYOUTS } from "../read/layout.ts";
import { Output } from "../../text/output.ts";
import { fileLabel, MIB, readText } from "../../text/read_file.ts";
import { withGoalFlags } from "./flags.ts";
import { choiceFlag, encodingFlag, examples, formatFlag, outputFlag } from "../../command/flags.ts";
import { note, warn } from "../../command/notes.ts";

export function defineScore(command: Command): void {
  withGoalFlags(command, "the card's rows if absent")
    .summary("say who won, from a file of cards and a file of calls")
    .description(
      "Say who won, from cards and calls as a spreadsheet saved them. The layout, encoding and " +
        "delimiter are recognised. A file named - is standard input.",
    )
    .argument("<cards>", "the cards, such as player,c1,c2,c3 and then one row of a card a line")
    .argument("[calls]", "the calls in order; leave it out if they are in the cards' file")
    .option("--free <value>", "a value that starts marked, as FREE does")
    .addOption(
      choiceFlag("--mode <mode>", "allow only 0 to 99, or only short Hangul words", "mode", MODES),
    )
    .addOption(
      choiceFlag(
        "--layout <name>",
        "how the cards are laid out; recognised if absent",
        "layout",
        LAYOUTS,
      ),
    )
    .option("--play-on", "go on through every call, and rank each card by when it finished")
    .addOption(encodingFlag())
    .addOption(formatFlag(["text", "json", "csv"]))
    .addOption(outputFlag())
    .addHelpText(
      "after",
      examples(
        "bingo score fixtures/bingo/animals/cards.csv fixtures/bingo/animals/calls.csv",
        "bingo score cards.csv calls.csv --lines 1 --free 0 --format json",
        "bingo score cards.csv calls.csv --pattern corners --play-on",
        "bingo score cards.csv calls.csv --pattern X.X/.X./X.X",
      ),
    )
    .action(async (cardPath, callPath, flags) => {
      if (cardPath === "-" && callPath === "-") {
        throw new InputError("Only one of CARDS and CALLS can be standard input");
      }
      const { scoreGame, summarise } = await import("../score_game.ts");
      const { describeCards, scoreText } = await import("../write/score_text.ts");
      const { textStyle } = await import("../../text/columns.ts");
      const { csvRows } = await import("../../text/csv_rows.ts");
      const read = (path: string, maxBytes: number) => ({
        text: readText(path, { encoding: flags.encoding, maxBytes }),
        file: fileLabel(path),
      });
      const cards = read(cardPath, 64 * MIB);
      const game = scoreGame(
        cards,
        callPath === undefined ? undefined : read(callPath, 8 * MIB),
        flags,
      );
      note(`${cards.file}: ${describeCards(game)}, in ${describeLayout(game.layout)}`);
      game.warnings.forEach(warn);
      using out = new Output(flags.output);
      if (flags.format === "text") {
        return out.lines(scoreText(game, flags.playOn ?? false, textStyle(out.isTerminal)));
      }
      const result = summarise(game, flags.playOn);
      if (flags.format === "json") return out.lines([JSON.stringify(result)]);
      out.write(csvRows([Object.keys(result.cards[0]), ...result.cards.map(Object.values)]));
    });
}
