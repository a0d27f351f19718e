import type { Move } from "../../core/game.ts";
import { type Rng, seededRng } from "../../core/rng.ts";
import { mirrored, parsePoint, splitPoints, SYMMETRIES } from "./notation.ts";
import type { OmokSettings, Rule } from "./rules.ts";

const MAX_SPREAD = 9;
const BOOK_SIZE = 15;

const BOOKS: Partial<Record<Rule, () => Promise<{ default: string }>>> = {
  freestyle: () => import("../../../fixtures/openings/freestyle15.txt", { with: { type: "text" } }),
  standard: () => import("../../../fixtures/openings/standard15.txt", { with: { type: "text" } }),
  renju: () => import("../../../fixtures/openings/renju15.txt", { with: { type: "text" } }),
};

/** Three stones near the centre. Black's two share no line, or its head start would decide too much. */
function scatteredOpening(size: number, rng: Rng): Move[] {
  const spread = Math.min(size, MAX_SPREAD);
  const coordinate = (): number => (size - spread >> 1) + rng.int(spread);
  while (true) {
    const points = Array.from({ length: 3 }, () => [coordinate(), coordinate()]);
    const [dx, dy] = [0, 1].map((axis) => Math.abs(points[0][axis] - points[2][axis]));
    const moves = points.map(([x, y]) => y * size + x);
    if (dx !== 0 && dy !== 0 && dx !== dy && new Set(moves).size === moves.length) return moves;
  }
}

/** The book in a seeded order, each opening in a seeded symmetry, then again in the seven others. */
function bookOpenings(book: string, seed: string): Move[][] {
  const rng = seededRng(seed, "book");
  const lines = rng.shuffled(book.trim().split("\n")).map((line) => ({
    moves: splitPoints(line).map((point) => parsePoint(point, BOOK_SIZE)),
    first: rng.int(SYMMETRIES),
  }));
  return Array.from({ length: SYMMETRIES }).flatMap((_, pass) =>
    lines.map(({ moves, first }) =>
      moves.map((move) => mirrored(move, BOOK_SIZE, (first + pass) % SYMMETRIES))
    )
  );
}

/** From a balanced book where there is one, for as long as it lasts; otherwise scattered. */
export async function omokOpenings(
  { rule, size, maxMoves = Infinity }: OmokSettings,
  seed: string,
): Promise<(round: number) => Move[]> {
  const book = size === BOOK_SIZE ? await BOOKS[rule]?.() : undefined;
  const booked = book ? bookOpenings(book.default, seed) : [];
  const scattered = (round: number) => scatteredOpening(size, seededRng(seed, "opening", round));
  return (round) => (booked[round] ?? scattered(round)).slice(0, maxMoves - 1);
}
