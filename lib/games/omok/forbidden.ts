import type { Move } from "../../core/game.ts";
import { type Board, DIRECTIONS } from "./board.ts";
import type { Ban } from "./rules.ts";
import { completionsIn, foursIn, OVERLINE, WINS } from "./shapes.ts";

/** Why `colour` may not play at `move`, or undefined if it may. Its stone may be there already. */
export function banAt(board: Board, move: Move, colour: number): Ban | undefined {
  const { bans } = board.sides[colour];
  // A quick test first: most points have too few stones nearby for any ban.
  if (bans.length === 0 || !board.isCrowded(move, colour)) return undefined;
  let made = 0, fours = 0, threes = 0;
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const shape = board.shape(move, direction, colour);
    made |= shape;
    fours += foursIn(shape);
    if (completionsIn(shape) !== 0) threes++;
  }
  if (made & WINS) return undefined;
  if (made & OVERLINE && bans.includes("overline")) return "overline";
  if (fours > 1 && bans.includes("double four")) return "double four";
  if (threes > 1 && bans.includes("double three") && countRealThrees(board, move, colour) > 1) {
    return "double three";
  }
  return undefined;
}

/**
 * A three is real if some point makes it a straight four without winning or being forbidden.
 * The recursion needs no cap: each level adds a stone.
 */
function countRealThrees(board: Board, move: Move, colour: number): number {
  let real = 0;
  const isTrial = board.at(move % board.size, Math.floor(move / board.size)) === null;
  if (isTrial) board.toggle(move, colour);
  for (let direction = 0; direction < DIRECTIONS.length && real < 2; direction++) {
    let completions = completionsIn(board.shape(move, direction, colour));
    for (; completions !== 0; completions &= completions - 1) {
      const point = board.pointOf(move, direction, completions & -completions);
      if (!board.wins(point, colour) && banAt(board, point, colour) === undefined) {
        real++;
        break;
      }
    }
  }
  if (isTrial) board.toggle(move, colour);
  return real;
}
