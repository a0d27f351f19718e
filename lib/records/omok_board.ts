import type { State } from "../core/game.ts";
import { InputError } from "../core/input_error.ts";
import type { Ban } from "../games/omok/rules.ts";
import { OmokState } from "../games/omok/state.ts";
import type { RefereedGame } from "./record.ts";

/** The points banned for the side to move, in board order. Only omok has any. */
export function bannedPoints(state: State): [point: string, ban: Ban][] {
  if (!(state instanceof OmokState)) return [];
  return state.forbidden().map(({ move, ban }) => [state.format(move), ban]);
}

/** A game's board, for a format that holds only omok. */
export function omokStateOf({ record, state }: RefereedGame, format: string): OmokState {
  if (state instanceof OmokState) return state;
  throw new InputError(
    `${format} is for omok, and this is a game of ${record.rules.game.name}. ` +
      "Use --format text or jsonl",
  );
}

/** Each stone's column and row from 0, in the order played. */
export function stonesOf({ history, size }: OmokState): [x: number, y: number][] {
  return history.map((move) => [move % size, Math.floor(move / size)]);
}
