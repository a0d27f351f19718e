import type { State, TextStyle } from "../core/game.ts";
import { type GameResult, isFault } from "../core/record.ts";
import type { Rules } from "../core/rules.ts";
import { listed, plural, printable } from "../core/wording.ts";

const CAUSES: Readonly<Record<string, string>> = {
  "five": "five in a row",
  "full": "no point left to play",
  "forbidden": "a forbidden move",
  "max-moves": "the move limit",
  "target": "the target was said",
  "lines": "enough lines",
  "illegal": "made an illegal move",
  "timeout": "ran out of time",
  "crash": "crashed",
  "protocol": "broke the protocol",
};

/** One sentence on who won and why. `names` are printable already. */
export function resultText(result: GameResult, names: readonly string[], moves: number): string {
  const { scores, reason, at_fault: atFault, detail } = result;
  const scoring = (score: number): string[] => names.filter((_, seat) => scores[seat] === score);
  const [winners, losers] = [scoring(1), scoring(0)];
  let outcome = losers.length > 0 ? `${listed(scoring(0.5))} draw` : "A draw";
  if (winners.length === 1) outcome = `${winners[0]} wins`;
  if (winners.length > 1) outcome = `${listed(losers)} loses`;
  const known = Object.hasOwn(CAUSES, reason) ? CAUSES[reason] : printable(reason);
  const cause = isFault(reason) ? `${names[atFault ?? scores.indexOf(0)]} ${known}` : known;
  const evidence = detail === undefined ? "" : ` (${printable(detail)})`;
  return `${outcome} after ${plural(moves, "move")}: ${cause}${evidence}.`;
}

/** Who won and why, or who is to move. */
export function endingText(
  state: State,
  result: GameResult | null,
  names: readonly string[],
): string {
  if (result) return resultText(result, names, state.moveCount);
  return `Unfinished after ${plural(state.moveCount, "move")}: ${names[state.toMove]} is to move.`;
}

/** One game for a person: its transcript, then how it ended. */
export function gameText(
  { game }: Rules,
  state: State,
  players: readonly string[],
  result: GameResult | null,
  style: TextStyle,
): string[] {
  const shown = players.map(printable);
  const names = shown.map((name, seat) => {
    const seatName = game.seatName?.(seat) ?? name;
    return seatName === name ? name : `${name} (${seatName})`;
  });
  return [
    ...game.transcript(state, shown, style),
    "",
    style.stress(endingText(state, result, names)),
  ];
}
