import { splitPoints } from "../../../lib/games/omok/notation.ts";
import type { OmokSettings, Rule } from "../../../lib/games/omok/rules.ts";
import { OmokState } from "../../../lib/games/omok/state.ts";

export function played(rule: Rule, moves: string, more: Partial<OmokSettings> = {}) {
  const state = new OmokState({ rule, size: 15, ...more });
  for (const point of splitPoints(moves)) state.play(state.parse(point));
  return state;
}

/** `black five`, `white forbidden`, `draw full` or `open`: the winner, then the reason. */
export function outcomeOf({ result }: OmokState) {
  if (!result) return "open";
  return `${["black", "white"][result.scores.indexOf(1)] ?? "draw"} ${result.reason}`;
}

/** Sorted as text. */
export function forbiddenIn(state: OmokState) {
  return state.forbidden().map(({ move }) => state.format(move)).sort();
}
