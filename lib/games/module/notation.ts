import type { Move } from "../../core/game.ts";
import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/wording.ts";
import type { GameModule } from "./contract.ts";

/** Where moves are listed, one with spaces in it is written with underscores. */
function asWord(text: string): string {
  return text.trim().replace(/\s+/g, "_");
}

/**
 * The move that `text` names. `parsed` is what the game's `parse` made of it. A legal move is also
 * known by its own text, so a game with `format` alone can be read too.
 */
export function parseMove(
  module: GameModule,
  text: string,
  parsed: unknown,
  legal: readonly Move[],
  format: (move: Move) => string | undefined,
): Move {
  const isDecimal = !module.parse && !module.format && /^[+-]?\d+$/.test(text.trim());
  const move = (isDecimal ? Number(text) : parsed) as Move;
  const isMove = Number.isSafeInteger(move);
  if (isMove && format(move) === text) return move;
  const named = legal.find((move) => asWord(format(move) ?? "") === asWord(text));
  if (named !== undefined) return named;
  if (isMove) return move;
  const example = legal.length > 0 ? `, such as ${quote(format(legal[0]) ?? "")}` : "";
  throw new InputError(`${quote(text)} is not a move of ${module.name}${example}`);
}
