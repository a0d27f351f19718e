import type { Move } from "../../core/game.ts";
import { type Rng, seededRng } from "../../core/rng.ts";
import type { OmokSettings } from "./rules.ts";

const WIDEST_SPREAD = 9;

/** Three stones near the centre. Black's two share no line, or its head start would decide too much. */
function scatteredOpening(size: number, rng: Rng): Move[] {
  const spread = Math.min(size, WIDEST_SPREAD);
  const coordinate = (): number => (size - spread >> 1) + rng.int(spread);
  while (true) {
    const points = Array.from({ length: 3 }, () => [coordinate(), coordinate()]);
    const [dx, dy] = [0, 1].map((axis) => Math.abs(points[0][axis] - points[2][axis]));
    const moves = points.map(([x, y]) => y * size + x);
    if (dx !== 0 && dy !== 0 && dx !== dy && new Set(moves).size === moves.length) return moves;
  }
}

export function omokOpenings(
  settings: OmokSettings,
  seed: string,
): Promise<(round: number) => Move[]> {
  const longest = (settings.maxMoves ?? Infinity) - 1;
  return Promise.resolve((round) =>
    scatteredOpening(settings.size, seededRng(seed, "opening", round)).slice(0, longest)
  );
}
