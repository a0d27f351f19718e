import type { Game, State, TextStyle } from "../core/game.ts";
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

function outcomeText(scores: readonly number[], names: readonly string[]): string {
  const [winners, drawers, losers] = [1, 0.5, 0]
    .map((score) => names.filter((_, seat) => scores[seat] === score));
  if (winners.length === 1) return `${winners[0]} wins`;
  if (losers.length === 1 && drawers.length === 0) return `${losers[0]} loses`;
  if (winners.length > 1) return `${listed(winners)} win`;
  if (drawers.length === 0) return "Nobody wins";
  return losers.length > 0 ? `${listed(drawers)} draw` : "A draw";
}

/** One sentence on who won and why. `names` are printable already. */
export function resultText(
  result: GameResult,
  names: readonly string[],
  moves: number,
  game?: Game,
): string {
  const { scores, reason, at_fault: atFault, detail } = result;
  // A game module's reasons are in its own words.
  const isKnown = game?.code ? isFault(reason) : Object.hasOwn(CAUSES, reason);
  const known = isKnown ? CAUSES[reason] : printable(reason);
  const cause = isFault(reason) ? `${names[atFault ?? scores.indexOf(0)]} ${known}` : known;
  const evidence = detail === undefined ? "" : ` (${printable(detail)})`;
  return `${outcomeText(scores, names)} after ${plural(moves, "move")}: ${cause}${evidence}.`;
}

/** Who won and why, or who is to move. */
export function endingText(
  state: State,
  result: GameResult | null,
  names: readonly string[],
  game?: Game,
): string {
  if (result) return resultText(result, names, state.moveCount, game);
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
    style.stress(endingText(state, result, names, game)),
  ];
}
