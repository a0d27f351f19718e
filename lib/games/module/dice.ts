import { keyOf, type Rng, Stream } from "../../core/rng.ts";

const KEY = keyOf("dice");
/** A game's dice are a number below this. Move `n` rolls with stream `dice + n`. */
export const DICE_RANGE = 2 ** 52;

/** The `rng` that a game is handed. A stream is opened only for a move that draws from it. */
export class Dice implements Rng {
  /** Whether anything was drawn since this was last set to false. */
  isUsed = false;
  #number = 0;
  #stream?: Rng;

  /** Turns to the stream with this number. */
  select(number: number): this {
    this.#number = number;
    this.#stream = undefined;
    return this;
  }

  #opened(): Rng {
    this.isUsed = true;
    return this.#stream ??= new Stream(KEY, this.#number);
  }

  int(bound: number): number {
    return this.#opened().int(bound);
  }

  float(): number {
    return this.#opened().float();
  }

  pick<T>(items: ArrayLike<T>): T {
    return this.#opened().pick(items);
  }

  shuffled<T>(items: Iterable<T>): T[] {
    return this.#opened().shuffled(items);
  }
}

/** The numbers from which one turn's forks roll, for a bot that gives them no stream of its own. */
export function forkDice(moveCount: number): Rng {
  return new Stream(keyOf("fork"), moveCount);
}
