/** 128 bits that name a family of random streams. */
export type Key = readonly [number, number, number, number];

/** The finaliser of MurmurHash3: a bijection in which every input bit reaches every output bit. */
function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** Hashes names into a key. Lengths are hashed too, so `"ab", "c"` and `"a", "bc"` differ. */
export function keyOf(...parts: readonly (string | number)[]): Key {
  let [a, b, c, d] = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];
  const absorb = (word: number): void => {
    a = scramble((a ^ word) + d | 0);
    b = scramble(b + a | 0);
    c = scramble(c + b | 0);
    d = scramble(d + c | 0);
  };
  for (const part of parts) {
    const text = String(part);
    absorb(text.length);
    for (let i = 0; i < text.length; i++) absorb(text.charCodeAt(i));
  }
  absorb(parts.length);
  return [a, b, c, d];
}

/** A short hash of `text`, to notice a change by. */
export function hexKeyOf(text: string): string {
  return keyOf(text).map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

const SMALL_BITS = 21;
const SMALL_RANGE = 1 << SMALL_BITS;
const SMALL_MASK = SMALL_RANGE - 1;

/** Whether `bound` is a whole number from 1 to 1,024, so that its product with 21 bits fits in 31. */
const isSmall = (bound: number): boolean => (bound - 1 & 1023) + 1 === bound;

/** A seeded random stream (xoshiro128**). It gives the same numbers on every machine. */
export interface Rng {
  /** A whole number from 0 to `bound - 1`, each equally likely. */
  int(bound: number): number;
  /** A number from 0 up to but not including 1. */
  float(): number;
  /** One of `items`, each equally likely. */
  pick<T>(items: ArrayLike<T>): T;
  /** A copy of `items` in random order. */
  shuffled<T>(items: Iterable<T>): T[];
}

/** Stream number `index` of a key. Any stream can be opened alone, in any order. */
export class Stream implements Rng {
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;

  constructor(key: Key, index = 0) {
    const a = scramble(key[0] ^ index);
    const b = scramble((key[1] ^ (index / 2 ** 32)) + a | 0);
    const c = scramble(key[2] + b | 0);
    // An all-zero state would stay zero for ever.
    const d = scramble(key[3] + c | 0) || 1;
    this.#a = a;
    this.#b = b;
    this.#c = c;
    this.#d = d;
  }

  /** 32 random bits, as a signed integer. */
  #next(): number {
    const a = this.#a, b = this.#b, c = this.#c ^ a, d = this.#d ^ b;
    const product = Math.imul(b, 5);
    this.#a = a ^ d;
    this.#b = b ^ c;
    this.#c = c ^ (b << 9);
    this.#d = (d << 11) | (d >>> 21);
    return Math.imul((product << 7) | (product >>> 25), 9);
  }

  int(bound: number): number {
    if (!isSmall(bound)) return this.#wideInt(bound);
    // Lemire's method. The rare draw that may be biased is checked apart, so that V8 inlines this.
    const product = Math.imul(this.#next() >>> (32 - SMALL_BITS), bound);
    return (product & SMALL_MASK) < bound ? this.#unbiased(product, bound) : product >> SMALL_BITS;
  }

  #unbiased(product: number, bound: number): number {
    return product % SMALL_RANGE < SMALL_RANGE % bound ? this.int(bound) : product >> SMALL_BITS;
  }

  #wideInt(bound: number): number {
    if (!Number.isSafeInteger(bound) || bound < 1) {
      throw new RangeError(`Cannot draw below ${bound}: the bound must be a whole number from 1`);
    }
    const evenPart = 2 ** 53 - 2 ** 53 % bound;
    let drawn: number;
    do drawn = this.float() * 2 ** 53; while (drawn >= evenPart);
    return drawn % bound;
  }

  float(): number {
    return ((this.#next() >>> 5) * 2 ** 26 + (this.#next() >>> 6)) / 2 ** 53;
  }

  pick<T>(items: ArrayLike<T>): T {
    if (items.length === 0) throw new RangeError("Cannot pick from an empty list");
    return items[this.int(items.length)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const order = [...items];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [order[last], order[other]] = [order[other], order[last]];
    }
    return order;
  }
}

/**
 * The stream that `parts` name: a seed, then whatever tells this use of it from others.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { seededRng } from "hanpan";
 *
 * assert.equal(seededRng(7, "dice").int(6), seededRng(7, "dice").int(6));
 * ```
 */
export function seededRng(...parts: readonly (string | number)[]): Rng {
  return new Stream(keyOf(...parts));
}
