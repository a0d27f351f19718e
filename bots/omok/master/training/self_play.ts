/** Plays `master` against itself from random openings, and records what each search found. */

import type { Rng } from "../../../../lib/core/rng.ts";
import type { OmokSettings } from "../../../../lib/games/omok/rules.ts";
import { InputError } from "../../../../lib/core/input_error.ts";
import { quote } from "../../../../lib/core/wording.ts";
import { OmokState } from "../../../../lib/games/omok/state.ts";
import { board, cellOf, moveOf, setUp } from "../board.ts";
import { Threat } from "../patterns.ts";
import { TranspositionTable } from "../table.ts";
import { candidates, think } from "../think.ts";

/** One game of self-play. `best` and `scores` start at the first position after the opening. */
export interface TrainingGame extends OmokSettings {
  readonly opening: number;
  readonly moves: number[];
  /** The move that the search chose, which is not always the one played. */
  readonly best: number[];
  /** Its score, or null where the move needed no search. */
  readonly scores: (number | null)[];
}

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

export function selfPlay(rules: OmokSettings, nodes: number, rng: Rng): TrainingGame {
  const moves = playableOpening(rules, rng);
  const game: TrainingGame = { ...rules, opening: moves.length, moves, best: [], scores: [] };
  const table = new TranspositionTable(8 * nodes);
  while (moves.length < Math.min(MAX_GAME_LENGTH, rules.size * rules.size)) {
    const { move, score, winIn, depth } = think(rules, moves, table, { nodes });
    if (winIn !== 0 && depth === 0) {
      game.scores.push(score);
      break;
    }
    game.best.push(move);
    game.scores.push(depth === 0 ? null : score);
    const choices = rng.int(MOVES_PER_SLIP) === 0 ? candidates() : [];
    const slip = choices[rng.int(1 + rng.int(24))] ?? cellOf(move);
    moves.push(moveOf(slip));
  }
  return game;
}

/** Reads one line that `train.ts play` wrote. */
export function readTrainingGame(text: string): TrainingGame {
  try {
    const game: TrainingGame = JSON.parse(text);
    const state = new OmokState(game);
    for (const move of game.moves) state.play(move);
    const searched = game.moves.length - game.opening;
    if (game.best.length === searched && game.scores.length >= searched) return game;
  } catch {
    // Whatever went wrong, the message below says what is wanted.
  }
  throw new InputError(`found ${quote(text)}, where a game from "train.ts play" is wanted`);
}
