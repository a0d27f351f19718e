import type { NumberRow } from "./exact.ts";

/** Lists of faults stop here, and a count tells how many there are. */
export const MAX_LISTED = 100;

export interface Capped<T> {
  readonly count: number;
  /** The first hundred at most. */
  readonly first: readonly T[];
}

/** A number and its cell, counting row after row from 0. */
export interface PlacedNumber {
  readonly value: bigint;
  readonly cell: number;
}

export class CappedList<T> implements Capped<T> {
  count = 0;
  readonly first: T[] = [];

  add(make: () => T): void {
    if (this.count++ < MAX_LISTED) this.first.push(make());
  }
}

/** Which of 1 to n² a square holds, at one bit each. */
export class NumberCounter {
  /** Each time a number comes again. */
  readonly repeated = new CappedList<PlacedNumber>();
  readonly outOfRange = new CappedList<PlacedNumber>();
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

  #note(faults: CappedList<PlacedNumber>, row: NumberRow, column: number): void {
    faults.add(() => ({ value: BigInt(row[column]), cell: this.#cellsCounted + column }));
  }

  missing(): Capped<number> {
    const count = this.repeated.count + this.outOfRange.count, first: number[] = [];
    for (let value = 1; first.length < Math.min(count, MAX_LISTED); value++) {
      if ((this.#seen[value >> 5] & (1 << value)) === 0) first.push(value);
    }
    return { count, first };
  }
}
