import { type CardSet, FREE } from "../games/bingo/score.ts";
import { ballNumber, canonical, isNumber } from "../games/bingo/values.ts";

/** Finds the values that a call marks. */
export class CallMatcher {
  /** Whether the values are numbers. One may be text, such as a star in the centre. */
  readonly numeric: boolean;
  readonly #byKey = new Map<string, number[]>();
  readonly #keyOf: (value: string) => string;

  constructor({ values, cards }: CardSet) {
    const texts = values.slice(FREE + 1);
    // Cards that print every ball with its letter are called by number too.
    const lettered = texts.every((value) => ballNumber(value) !== undefined);
    this.numeric = lettered ||
      texts.filter((value) => !isNumber(value)).length <= Math.min(1, texts.length - 2);
    const loose = (value: string) =>
      (lettered ? ballNumber(value) : undefined) ?? value.toLowerCase();
    // Case matters only in a game that tells `a` from `A` on one card.
    const looseKeys = values.map(loose);
    const clashes = new Set(looseKeys).size < values.length && cards.some(({ cells }) => {
      const held = cells.filter((value) => value !== FREE);
      return new Set(held.map((value) => looseKeys[value])).size < held.length;
    });
    this.#keyOf = clashes ? (value) => value : loose;
    texts.forEach((text, index) => {
      const key = this.#keyOf(text);
      this.#byKey.set(key, [...this.#byKey.get(key) ?? [], index + 1]);
    });
  }

  /** The same for every way of writing one call. `B12` is 12 unless a card holds `B12`. */
  key(call: string): string {
    const key = this.#keyOf(canonical(call));
    return this.#byKey.has(key) ? key : ballNumber(key) ?? key;
  }

  marks(call: string): readonly number[] {
    return this.#byKey.get(this.key(call)) ?? [];
  }

  isOnCard = (call: string): boolean => this.marks(call).length > 0;
}
