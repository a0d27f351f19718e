import { isFault } from "../../../core/record.ts";
import type { Played } from "../../report.ts";

const MAX_SPREAD = 200;
const MAX_FAULTS = 40;
const MAX_GAME_LENGTH = 1000;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** The games with the lowest of these lie evenly through a run of any length, pairs together. */
function rankOf({ index, pair }: Played): number {
  return (pair ?? index) * GOLDEN_RATIO % 1;
}

/** A bounded choice of a run's games: the first of each kind of fault, and an even spread. */
export class Sample {
  readonly #faults = new Map<string, Played>();
  /** By rank. */
  readonly #spread: Played[] = [];

  add(game: Played): void {
    if (game.reason === undefined || game.moves.length > MAX_GAME_LENGTH) return;
    if (isFault(game.reason) && this.#faults.size < MAX_FAULTS) {
      const kind = `${game.reason} ${game.players[game.at_fault ?? game.scores.indexOf(0)]}`;
      if (!this.#faults.has(kind)) this.#faults.set(kind, game);
    }
    const [spread, rank] = [this.#spread, rankOf(game)];
    const place = spread.findLastIndex((kept) => rankOf(kept) <= rank) + 1;
    if (place === MAX_SPREAD) return;
    spread.splice(place, 0, game);
    if (spread.length > MAX_SPREAD) spread.pop();
  }

  /** Those most worth keeping come first. */
  games(): Played[] {
    return [...new Set([...this.#faults.values(), ...this.#spread])];
  }
}
