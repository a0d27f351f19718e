import { InputError, type Place } from "./input_error.ts";
import { grouped, printable } from "./wording.ts";

const MOVES_AT_EACH_END = 100;

/** Moves on one line. A very long game loses its middle. */
export function movesText(moves: readonly string[]): string {
  const words = moves.map((move) => printable(move.replace(/\s+/g, "_")));
  const spare = words.length - 2 * MOVES_AT_EACH_END;
  if (spare > 0) words.splice(MOVES_AT_EACH_END, spare, `(${grouped(spare)} more)`);
  return words.join(" ") || "none yet";
}

/** A mistake in a user's game. It ends the run as bad input, and is never a bot's fault. */
export class GameError extends InputError {
  /** `check` names the part of the contract that was broken, and `moves` lead there. */
  constructor(
    readonly mistake: string,
    place: Place,
    readonly check: string,
    readonly moves: readonly string[],
    /** Which game this was, such as `seed 7, game 3`. */
    occasion?: string,
  ) {
    super(`${mistake}\n  ${occasion ? `${occasion}; ` : ""}moves: ${movesText(moves)}`, place);
  }
}

/** `error`, told which game of which seed it came from if it is a game's. */
export function withOccasion(error: unknown, seed: string, game: string): unknown {
  if (!(error instanceof GameError)) return error;
  const occasion = printable(`seed ${seed}, ${game}`);
  return new GameError(error.mistake, error, error.check, error.moves, occasion);
}
