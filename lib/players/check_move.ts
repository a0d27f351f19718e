import { Fault } from "../core/fault.ts";
import type { Move, State } from "../core/game.ts";
import { GameError } from "../core/game_error.ts";

/** Throws a Fault unless the rules take `move` now. */
export function checkMove(state: State, move: Move): void {
  const refusal = state.refusal(move);
  if (refusal !== undefined) {
    throw new Fault("illegal", `played ${nameOf(state, move)}, but ${refusal}`);
  }
}

function nameOf(state: State, move: Move): string {
  try {
    const name = state.format(move);
    if (state.parse(name) === move) return name;
  } catch (error) {
    if (error instanceof GameError) throw error;
    // It is no move of this game, so it has no name there.
  }
  return String(move);
}
