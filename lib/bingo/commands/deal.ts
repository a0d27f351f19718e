import { type Command, Option } from "@commander-js/extra-typings";
import { fileProblem, isFile } from "../../text/file_problem.ts";
import { InputError } from "../../core/input_error.ts";
import { plural, quote } from "../../core/wording.ts";
import { type BingoDeal, dealBingo, MAX_DEALT_CARDS } from "../deal.ts";
import type { GoalOptions } from "../../games/bingo/goal.ts";
import type { Encoding } from "../../text/encodings.ts";
import { Output } from "../../text/output.ts";
import { deckOptions, withDeckFlags } from "./flags.ts";
import { examples, formatFlag, integer, outputFlag, seedFlag } from "../../command/flags.ts";
import { note, warn } from "../../command/notes.ts";

async function readPlayers(path: string, encoding?: Encoding): Promise<string[]> {
  const { readList } = await import("../../text/list.ts");
  const players = readList(path, { of: "names", encoding, onNote: note });
  for (const [name, same] of Map.groupBy(players, (name) => name)) {
    if (same.length > 1) {
      warn(`${same.length} players are called ${quote(name)}. Each gets a card of that name`);
    }
  }
  return players;
}

async function writeFolder(deal: BingoDeal, folder: string, force: boolean): Promise<void> {
  const { callsCsv, cardsCsv } = await import("../write/deal_output.ts");
  const { dealPage, MAX_PRINTED_CARDS } = await import("../write/page.ts");
  // Without a byte order mark, Excel shows UTF-8 Hangul as nonsense.
  const forExcel = (text: string) => /[^\0-\x7f]/.test(text) ? `\ufeff${text}` : text;
  const files = new Map([
    [`${folder}/cards.csv`, forExcel([...cardsCsv(deal)].join(""))],
    [`${folder}/calls.csv`, forExcel(callsCsv(deal))],
  ]);
  if (deal.cards.length <= MAX_PRINTED_CARDS) files.set(`${folder}/cards.html`, dealPage(deal));
  else warn(`no page is written for more than ${plural(MAX_PRINTED_CARDS, "card")}`);
  const file = force ? undefined : files.keys().find(isFile);
  if (file) {
    throw new InputError("it exists already. Name another --folder, or add --force", { file });
  }
  try {
    Deno.mkdirSync(folder, { recursive: true });
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw fileProblem(error, "write", folder);
  }
  for (const [path, text] of files) {
    using out = new Output(path);
    out.write(text);
  }
  note(`Dealt ${plural(deal.cards.length, "card")} (${deal.kind}) with seed ${deal.seed}.`);
  note(`Wrote ${[...files.keys()].join(", ")}`);
}

/** The command that scores this deal, since a file of cards does not say what wins. */
function scoreCommand(
  folder: string,
  { lines, pattern, diagonals, balls }: GoalOptions & { balls?: string },
): string {
  const word = (text: string) =>
    /^[\p{L}\d_./,:-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
  const needed = lines ??
    (balls === "75" && [undefined, "lines"].includes(pattern) ? 1 : undefined);
  return [
    `hanpan bingo score ${word(`${folder}/cards.csv`)} ${word(`${folder}/calls.csv`)}`,
    ...needed ? [`--lines ${needed}`] : [],
    ...pattern ? [`--pattern ${word(pattern)}`] : [],
    ...diagonals ? [] : ["--no-diagonals"],
  ].join(" ");
}

export function defineDeal(command: Command): void {
  withDeckFlags(command)
    .summary("deal cards and an order of calls, to print and to score")
    .description("Deal different cards and an order of calls. One seed always gives the same deal.")
    .option(
      "--cards <n>",
      "how many cards (4), or with --players how many each (1)",
      integer("--cards", 1, MAX_DEALT_CARDS),
    )
    .option("--players <file>", "a class list, to name the cards")
    .addOption(seedFlag())
    .addOption(
      new Option("--folder <folder>", "write cards.csv, calls.csv and a printable cards.html here")
        .conflicts(["format", "output"]),
    )
    .option("--force", "replace the files of an earlier deal in --folder")
    .addOption(formatFlag(["text", "json", "csv", "html"]))
    .addOption(outputFlag())
    .addHelpText(
      "after",
      examples(
        "bingo deal --category animals --players class.csv --folder friday",
        "bingo deal --size 5 --pool 1-25 --lines 3 --cards 30 --seed 7",
        "bingo deal --words spelling.txt --size 4 --format html -o cards.html",
        "bingo deal --balls 90 --cards 60 --folder hall",
      ),
    )
    .action(async (flags) => {
      const players = flags.players === undefined
        ? undefined
        : await readPlayers(flags.players, flags.encoding);
      const deal = dealBingo({ ...flags, ...await deckOptions(flags), players });
      if (flags.folder !== undefined) {
        const folder = flags.folder.replace(/(?<=.)\/+$/, "") || ".";
        await writeFolder(deal, folder, flags.force ?? false);
        return note(`Score it with: ${scoreCommand(folder, flags)}`);
      }
      const { cardsCsv, dealText } = await import("../write/deal_output.ts");
      const { dealPage } = await import("../write/page.ts");
      const { textStyle } = await import("../../text/columns.ts");
      const page = flags.format === "html" ? dealPage(deal) : undefined;
      if (flags.format === "csv") {
        note(`seed ${deal.seed}. These are the cards; --folder writes their calls too`);
      }
      using out = new Output(flags.output);
      if (page) out.write(page);
      else if (flags.format === "csv") cardsCsv(deal).forEach((piece) => out.write(piece));
      else if (flags.format === "json") out.lines([JSON.stringify(deal)]);
      else out.lines(dealText(deal, textStyle(out.isTerminal)));
    });
}
