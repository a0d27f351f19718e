import { dealBingo } from "../../games/bingo/deal.ts";
import { callsCsv, cardsCsv } from "./deal_output.ts";
import { scoreBingo } from "./score_game.ts";

/** How many 75-ball cards a second are read from CSV and scored. Dealing them is not timed. */
export function bingoCardsPerSecond(cards = 20_000): number {
  const deal = dealBingo({ balls: 75, cards, seed: "bench" });
  const [cardText, callText] = [[...cardsCsv(deal)].join(""), callsCsv(deal)];
  const started = performance.now();
  scoreBingo(cardText, callText, { lines: 1 });
  return cards / ((performance.now() - started) / 1000);
}
