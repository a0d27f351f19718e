import type { TextStyle } from "../../core/game.ts";
import { plural, printable } from "../../core/wording.ts";
import type { BingoDeal } from "../deal.ts";
import { inRows } from "../../text/in_rows.ts";
import { drawCards } from "../../games/bingo/picture.ts";
import { columns } from "../../text/columns.ts";
import { csvRows } from "../../text/csv_rows.ts";

/** Cards in our own layout, a piece at a time: a name and one row of a card on each line. */
export function* cardsCsv({ cards }: BingoDeal): Generator<string> {
  yield csvRows([["player", ...cards[0].rows[0].map((_, column) => `c${column + 1}`)]]);
  for (const batch of inRows(cards, 1000)) {
    yield csvRows(batch.flatMap(({ player, rows }) => rows.map((row) => [player, ...row])));
  }
}

export function callsCsv({ calls }: BingoDeal): string {
  // A heading that is one of the game's own words would be read as a call.
  const heading = ["call", "called", "호출"].find((word) =>
    !calls.some((call) => call.toLowerCase() === word)
  );
  return csvRows([[heading ?? "부른 말"], ...calls.map((call) => [call])]);
}

export function* dealText(deal: BingoDeal, style: TextStyle): Generator<string> {
  const count = plural(deal.cards.length, "card");
  yield `${count}: ${deal.kind}, ${deal.goal} to win, seed ${printable(deal.seed)}`;
  // 840 is a multiple of 1 to 8, so every row of cards but the last is full.
  for (const batch of inRows(deal.cards, 840)) {
    const cards = batch.map(({ player, rows }) => ({
      caption: printable(player),
      rows: rows.map((row) => row.map((value) => ({ text: printable(value ?? ".") }))),
    }));
    yield* ["", ...drawCards(cards, style)];
  }
  const isNumeric = deal.calls.every((call) => /^\d+$/.test(call));
  const across = isNumeric ? 10 : 5;
  const calls = inRows(deal.calls.map(printable), across)
    .map((row, index) => [`${index * across + 1}:`, ...row]);
  yield* ["", "Calls, left to right:", ...columns(calls, isNumeric ? "r" : "rl")];
}
