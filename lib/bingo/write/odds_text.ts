import { grouped, plural, printable } from "../../core/wording.ts";
import type { GameLength } from "../game_length.ts";
import type { BingoOdds } from "../odds.ts";
import { columns } from "../../text/columns.ts";

/** Never shows an unlikely thing as impossible, or a likely one as certain. */
function percent(p: number, decimals: number): string {
  const step = 10 ** -decimals;
  const text = (100 * p).toFixed(decimals);
  if (p > 0 && Number(text) === 0) return `<${step.toFixed(decimals)}%`;
  return p < 1 && Number(text) === 100 ? `>${(100 - step).toFixed(decimals)}%` : `${text}%`;
}

function lengthLines(length: GameLength): string[] {
  const by = (share: number) => length.by_calls.find(({ p }) => p >= share)!.n;
  const games = plural(length.games, "simulated game");
  const [mean, margin] = [length.expected_calls, 1.96 * length.standard_error];
  const [half, most, nearlyAll] = [0.5, 0.9, 0.99].map(by);
  const winners = length.expected_winners.toFixed(2);
  return [
    "",
    `${plural(length.cards, "card")}, by ${games} (seed ${printable(length.seed)}):`,
    `  ${mean.toFixed(1)} calls on average, give or take ${margin.toFixed(2)}.`,
    `  Half of games are over by call ${half}, 9 in 10 by call ${most}, and 99 in 100 by call ${nearlyAll}.`,
    `  ${percent(length.tie_chance, 0)} end in a tie; ${winners} winners on average.`,
  ];
}

/** The table by calls, and under it, where a terminal leaves it in sight, the summary. */
export function oddsText(odds: BingoOdds, length?: GameLength): string[] {
  const header = ["call", "one card has won"];
  if (length) header.push(`any of ${grouped(length.cards)} has`);
  const range = `never fewer than ${odds.fewest_calls} or more than ${odds.most_calls}`;
  const rows = odds.by_calls.slice(odds.fewest_calls - 1, odds.most_calls).map(({ n, p }) => [
    String(n),
    percent(p, 4),
    ...length ? [percent(length.by_calls[n - 1].p, 1)] : [],
  ]);
  return [
    ...columns([header, ...rows], "r"),
    "",
    `Bingo: ${odds.kind}, ${odds.goal} to win.`,
    "",
    "One card, exactly:",
    `  ${odds.expected_calls.toFixed(4)} calls on average; ${range}.`,
    `  Half of cards have won by call ${odds.median_calls}.`,
    ...length ? lengthLines(length) : [],
  ];
}
