import type { Position } from "./game.ts";
import type { Rng } from "./rng.ts";

/** `Position.playOut` for any game. */
export function playOutByMoves(position: Position, rngs: readonly Rng[]): number {
  let moves = 0;
  for (; position.result === null; moves++) {
    position.play(position.randomMove(rngs[position.toMove] ?? rngs[0]));
  }
  return moves;
}
