// Exact arithmetic that uses big integers only in the rows that need them.

/** A row of a square. Any sum of a row's or a column's 32-bit numbers is exact in a double. */
export type NumberRow = Int32Array | readonly bigint[];
export type Whole = number | bigint;

export function numberRow(values: readonly bigint[]): NumberRow {
  const isSmall = values.every((value) => BigInt.asIntN(32, value) === value);
  return isSmall ? Int32Array.from(values, Number) : values;
}

export function plus(a: Whole, b: Whole): Whole {
  return typeof a === "number" && typeof b === "number" ? a + b : BigInt(a) + BigInt(b);
}

export function same(a: Whole, b: Whole): boolean {
  return typeof a === typeof b ? a === b : BigInt(a) === BigInt(b);
}

export function total(row: NumberRow): bigint {
  if (!(row instanceof Int32Array)) return row.reduce((sum, value) => sum + value, 0n);
  let sum = 0;
  for (let i = 0; i < row.length; i++) sum += row[i];
  return BigInt(sum);
}

/** One running sum for each place in a row. */
export class Sums {
  readonly #small: Float64Array;
  readonly #big: bigint[];

  constructor(length: number) {
    this.#small = new Float64Array(length);
    this.#big = new Array(length).fill(0n);
  }

  /** Adds each number to the sum `shift` places to its right, wrapping round. */
  add(row: NumberRow, shift = 0): void {
    const small = this.#small, { length } = row;
    if (row instanceof Int32Array) {
      for (let i = shift; i < length; i++) small[i] += row[i - shift];
      for (let i = 0; i < shift; i++) small[i] += row[i + length - shift];
    } else row.forEach((value, i) => this.#big[(i + shift) % length] += value);
  }

  totals(): bigint[] {
    return this.#big.map((big, i) => big + BigInt(this.#small[i]));
  }
}

/** The sums of all lines, built a row at a time. Diagonals go by where they meet the top row. */
export class LineSums {
  readonly rows: bigint[] = [];
  readonly columns: Sums;
  readonly downRight: Sums;
  readonly downLeft: Sums;

  constructor(order: number) {
    this.columns = new Sums(order);
    this.downRight = new Sums(order);
    this.downLeft = new Sums(order);
  }

  add(row: NumberRow): void {
    const index = this.rows.push(total(row)) - 1;
    this.columns.add(row);
    this.downRight.add(row, (row.length - index) % row.length);
    this.downLeft.add(row, index);
  }

  /** Whether the latest row has the sum of the first. */
  get latestAgrees(): boolean {
    return this.rows.at(-1) === this.rows[0];
  }

  /** The rows, the columns and the two diagonals, as `lineName` counts them. */
  magicLines(): bigint[] {
    const diagonals = [this.downRight.totals()[0], this.downLeft.totals().at(-1)!];
    return [...this.rows, ...this.columns.totals(), ...diagonals];
  }
}
