import { lowestBit, WORD_BITS } from "../../core/bits.ts";
import type { PartialSquare, Search, StepCounter } from "./partial_square.ts";

/** Bounds the work and memory of listing the sets. */
const MAX_COMBINATIONS = 4e6;

function combinations(from: number, chosen: number): number {
  return chosen === 0 ? 1 : combinations(from - 1, chosen - 1) * from / chosen;
}

/** Whether `searchLineSets` can take this many blanks, on lines that have these many each. */
export function suitsLineSets(blanks: number, lineLengths: readonly number[]): boolean {
  return blanks <= WORD_BITS &&
    lineLengths.reduce((sum, length) => sum + combinations(blanks, length), 0) <= MAX_COMBINATIONS;
}

/** What is still possible after some lines have had their sets chosen. */
interface Frame {
  /** The lines still to choose for; those with fewest sets come first once it is searched. */
  readonly open: number[];
  /** Where each line's sets lie in the pool. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly candidates: Int32Array;
  poolEnd: number;
}

class LineSets {
  readonly #partial: PartialSquare;
  readonly #counter: StepCounter;
  /** The blank on which two lines cross, or -1. */
  readonly #crossings: Int32Array;
  readonly #frames: Frame[] = [];
  #pool = new Int32Array(1 << 12);

  constructor(partial: PartialSquare, candidates: Int32Array, counter: StepCounter) {
    const { lines, linesThrough } = partial;
    this.#partial = partial;
    this.#counter = counter;
    this.#crossings = new Int32Array(lines.length ** 2).fill(-1);
    linesThrough.forEach((through, blank) => {
      for (const a of through) {
        for (const b of through) this.#crossings[a * lines.length + b] = blank;
      }
    });
    const root = this.#frame(0);
    root.candidates.set(candidates);
    lines.forEach(({ cells, sum }, line) => {
      root.open.push(line);
      root.from[line] = root.poolEnd;
      const offered = cells.reduce((all, blank) => all | candidates[blank], 0);
      this.#list(root, offered, cells.length, sum, 0);
      root.to[line] = root.poolEnd;
    });
  }

  #frame(depth: number): Frame {
    const { lines, values } = this.#partial;
    return this.#frames[depth] ??= {
      open: [],
      from: new Int32Array(lines.length),
      to: new Int32Array(lines.length),
      candidates: new Int32Array(values.length),
      poolEnd: 0,
    };
  }

  #reserve(length: number): void {
    if (length <= this.#pool.length) return;
    const larger = new Int32Array(2 * length);
    larger.set(this.#pool);
    this.#pool = larger;
  }

  /** Lists every way to add to `chosen` `count` of the `offered` values that make `sum`. */
  #list(root: Frame, offered: number, count: number, sum: number, chosen: number): void {
    const { values } = this.#partial;
    if (sum > count * values[31 - Math.clz32(offered || 1)]) return;
    if (count === 0) {
      this.#reserve(root.poolEnd + 1);
      this.#pool[root.poolEnd++] = chosen;
      return;
    }
    while (offered !== 0) {
      const place = lowestBit(offered);
      if (values[place] * count > sum) return;
      offered &= offered - 1;
      this.#counter.steps++;
      this.#list(root, offered, count - 1, sum - values[place], chosen | 1 << place);
    }
  }

  *search(depth: number): Search {
    const frame = this.#frame(depth), next = this.#frame(depth + 1), counter = this.#counter;
    const { open, from, to } = frame;
    if (open.length === 0) {
      return yield this.#partial.filled((blank) => lowestBit(frame.candidates[blank]));
    }
    for (let i = 1; i < open.length; i++) {
      const line = open[i], count = to[line] - from[line];
      let at = i;
      for (; at > 0 && to[open[at - 1]] - from[open[at - 1]] > count; at--) open[at] = open[at - 1];
      open[at] = line;
    }
    this.#reserve(2 * frame.poolEnd);
    counter.steps += 8 * open.length;
    for (let index = from[open[0]]; index < to[open[0]]; index++) {
      if (counter.steps >= counter.pauseAt) yield "paused";
      if (this.#choose(frame, this.#pool[index], next)) yield* this.search(depth + 1);
    }
  }

  /** Gives `set` to the first open line, and fills `next` with what agrees with it, if all can. */
  #choose(frame: Frame, set: number, next: Frame): boolean {
    const { lines } = this.#partial, { open } = frame, { candidates } = next, pool = this.#pool;
    const counter = this.#counter, chosenCells = lines[open[0]].cells;
    counter.steps += 20;
    for (let blank = 0; blank < candidates.length; blank++) {
      candidates[blank] = frame.candidates[blank] & ~set;
    }
    for (let i = 0; i < chosenCells.length; i++) {
      const blank = chosenCells[i];
      if ((candidates[blank] = frame.candidates[blank] & set) === 0) return false;
    }
    let end = frame.poolEnd;
    for (let rank = 1; rank < open.length; rank++) {
      const line = open[rank], { cells } = lines[line], start = end, last = frame.to[line];
      const crosses = this.#crossings[open[0] * lines.length + line] >= 0;
      let allowed = 0, used = 0;
      for (let i = 0; i < cells.length; i++) allowed |= candidates[cells[i]];
      for (let index = frame.from[line]; index < last; index++) {
        const other = pool[index], common = other & set;
        // Lines that cross have just one value in common. For others, `allowed` leaves none.
        if (((other & ~allowed) | (common & (common - 1))) !== 0) continue;
        if (crosses && common === 0) continue;
        pool[end++] = other;
        used |= other;
      }
      counter.steps += 8 + last - frame.from[line];
      for (let i = 0; i < cells.length; i++) if ((candidates[cells[i]] &= used) === 0) return false;
      next.from[line] = start;
      next.to[line] = end;
    }
    next.poolEnd = end;
    if (next.open.length !== open.length - 1) next.open.length = open.length - 1;
    for (let rank = 1; rank < open.length; rank++) next.open[rank - 1] = open[rank];
    return true;
  }
}

/**
 * Every solution, found by choosing which values each line holds but not in what order: a blank
 * gets the one value its row and column share. Sets are single words, so this is many times faster
 * than guessing cells. Every line must have a blank, and no two may share more than one.
 */
export function searchLineSets(
  partial: PartialSquare,
  candidates: Int32Array,
  counter: StepCounter,
): Search {
  return new LineSets(partial, candidates, counter).search(0);
}
