import type { TextStyle } from "../core/game.ts";
import { grouped, plural, printable } from "../core/wording.ts";
import type { RefereedGame } from "./record.ts";
import { claimText } from "./referee.ts";
import { gameText, verdictText } from "./game_text.ts";
import { bannedPoints } from "./omok_verdict.ts";

/** `game 3, move 10: ...`, if the record breaks the rules. */
export function problemText({ record, problem }: RefereedGame): string | undefined {
  return problem && `game ${record.index}, move ${problem.move}: ${problem.message}`;
}

/** What the record says or does that is no part of the game as refereed. */
export function remarksOn({ record, claimed, problem }: RefereedGame): string[] {
  if (problem) return [`Breaks the rules at move ${problem.move}: ${problem.message}.`];
  return claimed ? [`The record gives it as ${claimText(record, claimed)}.`] : [];
}

/** Who won and why, or who is to move. */
export function endingText({ state, outcome }: RefereedGame, names: readonly string[]): string {
  if (outcome) return verdictText(outcome, names, state.moveCount);
  return `Unfinished after ${plural(state.moveCount, "move")}: ${names[state.toMove]} is to move.`;
}

export function titleOf({ record: { rules } }: RefereedGame): string {
  return printable(rules.game.title(rules.settings));
}

/** One game in full. */
export function fullText(verdict: RefereedGame, style: TextStyle): string {
  const { record, state, outcome } = verdict;
  const game = gameText(record.rules, state, record.players, outcome, style);
  return [titleOf(verdict), "", ...game, ...remarksOn(verdict), ""].join("\n");
}

function summaryLine(verdict: RefereedGame): string {
  const { record, state, outcome, problem } = verdict;
  const names = record.players.map(printable);
  const banned = outcome || problem ? [] : bannedPoints(state);
  return [
    `game ${record.index}, ${names.join(" v ")}:`,
    ...problem ? [] : [endingText(verdict, names)],
    ...banned.length > 0
      ? [`Forbidden: ${banned.map(([point, ban]) => `${point} (${ban})`).join(", ")}.`]
      : [],
    ...remarksOn(verdict),
  ].join(" ");
}

/** Many games: a line for each under the rules they share, then the totals. */
export function* summaryText(verdicts: Iterable<RefereedGame>): Generator<string> {
  const counts = { "finished": 0, "unfinished": 0, "against the rules": 0 };
  let [title, games] = ["", 0];
  for (const verdict of verdicts) {
    const ownTitle = titleOf(verdict);
    if (ownTitle !== title) yield `${games > 0 ? "\n" : ""}${title = ownTitle}\n`;
    games++;
    counts[verdict.problem ? "against the rules" : verdict.outcome ? "finished" : "unfinished"]++;
    yield `${summaryLine(verdict)}\n`;
  }
  const totals = Object.entries(counts).filter(([, count]) => count > 0)
    .map(([kind, count]) => `${grouped(count)} ${kind}`);
  yield `\n${plural(games, "game")}: ${totals.join(", ")}. --index N shows one in full.\n`;
}
