/** The transposition table: what earlier searches in this game found out about each position. */

import { board } from "./board.ts";

const { state, hashes } = board;

export const Bound = { NONE: 0, UPPER: 1, LOWER: 2, EXACT: 3 } as const;

/** Four words an entry: check, score and evaluation, move and bound and depth, and age. */
export class TranspositionTable {
  readonly #words: Int32Array;
  readonly #mask: number;
  /** The number of stones at the root. Entries from earlier moves give way to new ones. */
  age = 0;

  /** Room for at least `entries`, between 2^10 (16 KB) and 2^22 (64 MB). */
  constructor(entries: number) {
    const bits = Math.max(10, 32 - Math.clz32(Math.min(entries, 1 << 22) - 1));
    this.#words = new Int32Array(4 << bits);
    this.#mask = (1 << bits) - 1;
  }

  /** Where the board's position is stored, or -1. */
  find(): number {
    const first = (hashes[state.stones * 2] & this.#mask) << 2;
    const check = hashes[state.stones * 2 + 1] | 1;
    if (this.#words[first] === check) return first;
    return this.#words[first ^ 4] === check ? first ^ 4 : -1;
  }

  score(entry: number): number {
    return this.#words[entry + 1] >> 16;
  }

  evaluation(entry: number): number {
    return this.#words[entry + 1] << 16 >> 16;
  }

  cell(entry: number): number {
    return this.#words[entry + 2] & 1023;
  }

  bound(entry: number): number {
    return this.#words[entry + 2] >> 10 & 3;
  }

  depth(entry: number): number {
    return this.#words[entry + 2] >> 12;
  }

  #worth(entry: number): number {
    return this.depth(entry) + this.#words[entry + 3] * 32;
  }

  /** Stores the board's position, and returns where. */
  store(score: number, evaluation: number, cell: number, bound: number, depth: number): number {
    let entry = this.find();
    if (entry < 0) {
      entry = (hashes[state.stones * 2] & this.#mask) << 2;
      if (this.#worth(entry ^ 4) < this.#worth(entry)) entry ^= 4;
    } else if (cell === 0) cell = this.cell(entry);
    this.#words[entry] = hashes[state.stones * 2 + 1] | 1;
    this.#words[entry + 1] = score << 16 | evaluation & 0xffff;
    this.#words[entry + 2] = depth << 12 | bound << 10 | cell;
    this.#words[entry + 3] = this.age;
    return entry;
  }
}
