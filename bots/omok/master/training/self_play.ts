/** Plays `master` against itself from random openings, and records what each search found. */

import type { Rng } from "../../../../lib/core/rng.ts";
import type { OmokSettings } from "../../../../lib/games/omok/rules.ts";
import { board, cellOf, moveOf, setUp } from "../board.ts";
import { Threat } from "../patterns.ts";
import { TranspositionTable } from "../table.ts";
import { candidates, think } from "../think.ts";
import type { Label, TrainingGame } from "./samples.ts";

/** Games that last longer are mostly dead draws, which cost much and teach little. */
const MAX_GAME_LENGTH = 90;
/** One move in this many is a poor one, so that the positions after such moves are learnt too. */
const MOVES_PER_SLIP = 10;

/** `stones` moves scattered round a random point, with no open three or four among them. */
export function randomOpening(rules: OmokSettings, stones: number, rng: Rng): number[] {
  const { size } = rules;
  for (;;) {
    const spread = 2 + rng.int(3);
    const centre = [1 + rng.int(size - 2), 1 + rng.int(size - 2)];
    const moves = new Set<number>();
    while (moves.size < stones) {
      const [x, y] = centre.map((middle) => middle - spread + rng.int(2 * spread + 1));
      if (x >= 0 && y >= 0 && x < size && y < size) moves.add(y * size + x);
    }
    setUp(rules, [...moves]);
    const threats = [Threat.OPEN_FOUR, Threat.FIVE]
      .flatMap((threat) => [board.countThreats(0, threat), board.countThreats(1, threat)]);
    if (threats.every((count) => count === 0)) return [...moves];
  }
}

function playableOpening(rules: OmokSettings, rng: Rng): number[] {
  for (;;) {
    const moves = randomOpening(rules, 4 + rng.int(5), rng);
    const { score } = think(rules, moves, new TranspositionTable(0), { nodes: 200 });
    if (Math.abs(score) < 100 + rng.int(300)) return moves;
  }
}

export function selfPlay(settings: OmokSettings, nodes: number, rng: Rng): TrainingGame {
  const moves = playableOpening(settings, rng);
  const labels: (Label | undefined)[] = moves.map(() => undefined);
  const table = new TranspositionTable(8 * nodes);
  while (moves.length < Math.min(MAX_GAME_LENGTH, settings.size * settings.size)) {
    const { move, score, winIn, depth } = think(settings, moves, table, { nodes });
    // A win or a loss that needs no search ends the game.
    const isDecided = winIn !== 0 && depth === 0;
    labels.push({ best: move, score: depth > 0 || isDecided ? score : undefined });
    const choices = !isDecided && rng.int(MOVES_PER_SLIP) === 0 ? candidates() : [];
    moves.push(moveOf(choices[rng.int(1 + rng.int(24))] ?? cellOf(move)));
    if (isDecided) break;
  }
  return { settings, moves, labels };
}
