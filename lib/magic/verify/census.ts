import type { NumberRow } from "./exact.ts";

/** Lists of faults stop here, and a count tells how many there are. */
export const MAX_LISTED = 100;

export interface Sample<T> {
  readonly count: number;
  /** The first hundred at most. */
  readonly first: readonly T[];
}

/** A number and its cell, counting row after row from 0. */
export interface Placed {
  readonly value: bigint;
  readonly cell: number;
}

export class Sampler<T> implements Sample<T> {
  count = 0;
  readonly first: T[] = [];

  add(make: () => T): void {
    if (this.count++ < MAX_LISTED) this.first.push(make());
  }
}

/** Which of 1 to n² a square holds, at one bit each. */
export class Census {
  /** Each time a number comes again. */
  readonly repeated = new Sampler<Placed>();
  readonly outOfRange = new Sampler<Placed>();
  readonly #area: number;
  readonly #seen: Int32Array;
  #cellsCounted = 0;

  constructor(order: number) {
    this.#area = order * order;
    this.#seen = new Int32Array((this.#area >> 5) + 1);
  }

  add(row: NumberRow): void {
    const seen = this.#seen, area = this.#area;
    for (let column = 0; column < row.length; column++) {
      const value = Number(row[column]);
      if (value < 1 || value > area) this.#note(this.outOfRange, row, column);
      else if (seen[value >> 5] & (1 << value)) this.#note(this.repeated, row, column);
      else seen[value >> 5] |= 1 << value;
    }
    this.#cellsCounted += row.length;
  }

  #note(faults: Sampler<Placed>, row: NumberRow, column: number): void {
    faults.add(() => ({ value: BigInt(row[column]), cell: this.#cellsCounted + column }));
  }

  missing(): Sample<number> {
    const count = this.repeated.count + this.outOfRange.count, first: number[] = [];
    for (let value = 1; first.length < Math.min(count, MAX_LISTED); value++) {
      if ((this.#seen[value >> 5] & (1 << value)) === 0) first.push(value);
    }
    return { count, first };
  }
}
