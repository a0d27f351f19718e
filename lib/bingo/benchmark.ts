import { dealBingo } from "./deal.ts";
import { callsCsv, cardsCsv } from "./write/deal_output.ts";
import { scoreBingo } from "./score_game.ts";

const CARDS = 5000;

export const unit = "cards/s";

/** Reads 75-ball cards from CSV and scores them. Dealing them is not timed. */
export function measure(): number {
  const deal = dealBingo({ balls: 75, cards: CARDS, seed: "bench" });
  const [cardText, callText] = [cardsCsv(deal), callsCsv(deal)];
  const started = performance.now();
  scoreBingo(cardText, callText, { lines: 1 });
  return CARDS / ((performance.now() - started) / 1000);
}
