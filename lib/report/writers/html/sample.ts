import { isFault } from "../../../core/record.ts";
import type { Played } from "../../report.ts";

const MOST_SPREAD = 200;
const MOST_FAULTS = 40;
const LONGEST_GAME = 1000;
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
    if (game.reason === undefined || game.moves.length > LONGEST_GAME) return;
    if (isFault(game.reason) && this.#faults.size < MOST_FAULTS) {
      const kind = `${game.reason} ${game.players[game.at_fault ?? game.scores.indexOf(0)]}`;
      if (!this.#faults.has(kind)) this.#faults.set(kind, game);
    }
    const [spread, rank] = [this.#spread, rankOf(game)];
    const place = spread.findLastIndex((kept) => rankOf(kept) <= rank) + 1;
    if (place === MOST_SPREAD) return;
    spread.splice(place, 0, game);
    if (spread.length > MOST_SPREAD) spread.pop();
  }

  /** Those most worth keeping come first. */
  games(): Played[] {
    return [...new Set([...this.#faults.values(), ...this.#spread])];
  }
}
