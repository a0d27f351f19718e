import type { Bot, BotModule } from "../lib/core/bot.ts";
import type { Move, View } from "../lib/core/game.ts";
import type { Rng } from "../lib/core/rng.ts";

// A class, because a new closure for each game is measurably slower at this bot's speed.
class RandomBot implements Bot {
  readonly #rng: Rng;

  constructor(rng: Rng) {
    this.#rng = rng;
  }

  move(view: View): Move {
    return view.randomMove(this.#rng);
  }
}

export default (({ rng }) => new RandomBot(rng)) satisfies BotModule;
