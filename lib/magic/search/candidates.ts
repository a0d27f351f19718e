import { bitCount, bitRange, lowestBit, WORD_BITS } from "../../core/bits.ts";
import type { PartialSquare, StepCounter } from "./partial_square.ts";

/** A line with at most this many fillings has each one tried; any other, only its bounds. */
const MAX_FILLINGS_TRIED = 200;

/** Which values each blank may still take, and what follows from that without guessing. */
export class Candidates {
  /** For each blank a set of `#words` words, then each set's size. Copy it to save the state. */
  readonly state: Int32Array;
  readonly #partial: PartialSquare;
  readonly #counter: StepCounter;
  readonly #words: number;
  readonly #sizes: Int32Array;
  /** Blanks down to one value that others may still list, and lines to look at again. */
  readonly #newlyFixed: number[] = [];
  readonly #isStale: Uint8Array;
  // The line being looked at: its unsettled blanks, the bounds of their sum from each one on,
  // the values seen in some filling, and those in the filling being built.
  #open: number[] = [];
  readonly #lows: Int32Array;
  readonly #highs: Int32Array;
  readonly #seen: Int32Array;
  readonly #taken: Int32Array;

  constructor(partial: PartialSquare, counter: StepCounter) {
    const count = partial.values.length, words = Math.ceil(count / WORD_BITS);
    this.#partial = partial;
    this.#counter = counter;
    this.#words = words;
    this.state = new Int32Array(count * (words + 1))
      .map((_, index) => bitRange(0, count - 1 - index % words * WORD_BITS));
    this.#sizes = this.state.subarray(count * words).fill(count);
    this.#isStale = new Uint8Array(partial.lines.length).fill(1);
    this.#lows = new Int32Array(count + 1);
    this.#highs = new Int32Array(count + 1);
    this.#seen = new Int32Array(count * words);
    this.#taken = new Int32Array(words);
    counter.steps += this.state.length;
  }

  size(blank: number): number {
    return this.#sizes[blank];
  }

  /** A blank's candidates in order, from 0. */
  nth(blank: number, rank: number): number {
    for (let word = 0;; word++) {
      for (let bits = this.state[blank * this.#words + word]; bits !== 0; bits &= bits - 1) {
        if (rank-- === 0) return word * WORD_BITS + lowestBit(bits);
      }
    }
  }

  #largest(blank: number): number {
    for (let word = this.#words - 1;; word--) {
      const bits = this.state[blank * this.#words + word];
      if (bits !== 0) return word * WORD_BITS + 31 - Math.clz32(bits);
    }
  }

  // From here on, false means that some blank has no candidate left.

  keepRange(blank: number, first: number, last: number): boolean {
    for (let word = 0, base = 0; word < this.#words; word++, base += WORD_BITS) {
      if (!this.#keep(blank, word, bitRange(first - base, last - base))) return false;
    }
    return true;
  }

  exclude(blank: number, value: number): boolean {
    return this.#keep(blank, value >> 5, ~(1 << value));
  }

  #keep(blank: number, word: number, mask: number): boolean {
    const index = blank * this.#words + word, lost = this.state[index] & ~mask;
    if (lost === 0) return true;
    this.state[index] &= mask;
    const size = this.#sizes[blank] -= bitCount(lost);
    if (size === 1) this.#newlyFixed.push(blank);
    for (const line of this.#partial.linesThrough[blank]) this.#isStale[line] = 1;
    return size > 0;
  }

  /** Propagates constraints until nothing changes. After false, restore an earlier `state`. */
  propagate(): boolean {
    let holds = this.#spreadFixed();
    while (holds && this.#isStale.includes(1)) {
      for (let line = 0; holds && line < this.#isStale.length; line++) {
        if (this.#isStale[line] === 0) continue;
        this.#isStale[line] = 0;
        holds = this.#narrowLine(line) && this.#spreadFixed();
      }
      holds &&= this.#placeLoneValues() && this.#spreadFixed();
    }
    this.#newlyFixed.length = 0;
    this.#isStale.fill(0);
    return holds;
  }

  #spreadFixed(): boolean {
    const count = this.#sizes.length;
    while (this.#newlyFixed.length > 0) {
      const blank = this.#newlyFixed.pop()!, value = this.nth(blank, 0);
      this.#counter.steps += count;
      for (let other = 0; other < count; other++) {
        if (other !== blank && !this.exclude(other, value)) return false;
      }
    }
    return true;
  }

  /** Every value must go somewhere, so one that a single blank can take goes there. */
  #placeLoneValues(): boolean {
    const count = this.#sizes.length, words = this.#words, state = this.state;
    this.#counter.steps += count * words;
    for (let word = 0; word < words; word++) {
      let once = 0, twice = 0;
      for (let blank = 0; blank < count; blank++) {
        twice |= once & state[blank * words + word];
        once |= state[blank * words + word];
      }
      if (once !== bitRange(0, count - 1 - word * WORD_BITS)) return false;
      for (let blank = 0; blank < count; blank++) {
        const lone = state[blank * words + word] & ~twice;
        const value = word * WORD_BITS + lowestBit(lone);
        if (lone !== 0 && this.#sizes[blank] > 1) this.keepRange(blank, value, value);
      }
    }
    return true;
  }

  #narrowLine(line: number): boolean {
    const { values, lines } = this.#partial, lows = this.#lows, highs = this.#highs;
    const open: number[] = this.#open = [];
    let rest = lines[line].sum;
    for (const blank of lines[line].cells) {
      if (this.#sizes[blank] === 1) rest -= values[this.nth(blank, 0)];
      else open.push(blank);
    }
    this.#counter.steps += 10 + (4 + this.#words) * lines[line].cells.length;
    lows[open.length] = highs[open.length] = 0;
    let fillings = 1;
    for (let i = open.length - 1; i >= 0; i--) {
      lows[i] = lows[i + 1] + values[this.nth(open[i], 0)];
      highs[i] = highs[i + 1] + values[this.#largest(open[i])];
      // The last blank's value follows from the others.
      if (i < open.length - 1) fillings *= this.#sizes[open[i]];
    }
    if (rest < lows[0] || rest > highs[0]) return false;
    if (open.length === 0) return true;
    const isFew = open.length <= 2 || fillings <= MAX_FILLINGS_TRIED;
    return isFew ? this.#narrowToFillings(rest) : this.#narrowToBounds(rest);
  }

  #narrowToBounds(sum: number): boolean {
    const lows = this.#lows, highs = this.#highs;
    return this.#open.every((blank, i) => {
      const least = sum - highs[0] + highs[i] - highs[i + 1];
      const most = sum - lows[0] + lows[i] - lows[i + 1];
      return this.keepRange(blank, this.#firstFrom(least), this.#firstFrom(most + 1) - 1);
    });
  }

  /** The place of the first value that is at least `number`. */
  #firstFrom(number: number): number {
    const { values } = this.#partial;
    let low = 0, high = values.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[middle] < number) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #narrowToFillings(sum: number): boolean {
    const words = this.#words;
    this.#seen.fill(0, 0, this.#open.length * words);
    if (!this.#fill(0, sum)) return false;
    this.#open.forEach((blank, i) => {
      for (let word = 0; word < words; word++) {
        this.#keep(blank, word, this.#seen[i * words + word]);
      }
    });
    return true;
  }

  /** Whether the open blanks from the `i`th on can make `sum`. Notes the values that do. */
  #fill(i: number, sum: number): boolean {
    const { values } = this.#partial, words = this.#words, taken = this.#taken;
    const isLast = i === this.#open.length - 1;
    const first = this.#firstFrom(sum - this.#highs[i + 1]);
    let found = false;
    this.#counter.steps += 8;
    for (let word = first >> 5; word < words; word++) {
      let bits = this.state[this.#open[i] * words + word] & ~taken[word];
      for (bits &= bitRange(first - word * WORD_BITS, 31); bits !== 0; bits &= bits - 1) {
        const bit = bits & -bits, rest = sum - values[word * WORD_BITS + lowestBit(bit)];
        if (rest < this.#lows[i + 1]) return found;
        taken[word] ^= bit;
        if (isLast || this.#fill(i + 1, rest)) {
          found = true;
          this.#seen[i * words + word] |= bit;
        }
        taken[word] ^= bit;
      }
    }
    return found;
  }
}
