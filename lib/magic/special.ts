// Pandiagonal, associative and most-perfect squares. Each takes memory in step with its order.
import type { Rng } from "../core/rng.ts";
import { addendLists, anyOrder, balancedOrder, mirroredOrder } from "./arrangements.ts";
import type { Square } from "./square.ts";

/** The index `(down * row + across * column + start) mod order`. `across` is below the order. */
interface Slope {
  readonly down: number;
  readonly across: number;
  readonly start?: number;
}

function gcd(a: number, b: number): number {
  return b === 0 ? Math.abs(a) : gcd(b, a % b);
}

/** Each cell is 1 plus an entry of each list, picked by that list's slope. */
function slopedSquare(lists: readonly number[][], slopes: readonly Slope[]): Square {
  const order = lists[0].length;
  const [first, second] = lists.map((list) => Float64Array.from(list));
  const [a, b] = slopes;
  const indexAt = (row: number, { down, start = 0 }: Slope) => (down * row + start) % order;
  return {
    order,
    fillRow(row, cells) {
      const length = order | 0, backA = a.across - length | 0, backB = b.across - length | 0;
      let i = indexAt(row, a) | 0, j = indexAt(row, b) | 0;
      for (let column = 0; column < length; column++) {
        cells[column] = first[i] + second[j] + 1;
        // Wraps without a branch, which a random slope would make unpredictable.
        i = (i + backA) + ((i + backA) >> 31 & length) | 0;
        j = (j + backB) + ((j + backB) >> 31 & length) | 0;
      }
    },
  };
}

/** Lists for the two digits of `cell - 1` in base `order`. */
function digitLists(order: number, arrange: () => number[]): number[][] {
  return [arrange().map((digit) => digit * order), arrange()];
}

/** Two slopes that are `allowed` and that together tell every cell from every other. */
function drawSlopes(order: number, rng: Rng, allowed: (slope: Slope) => boolean): Slope[] {
  const draw = (): Slope => {
    while (true) {
      const slope = { down: rng.int(order), across: rng.int(order) };
      if (allowed(slope)) return slope;
    }
  };
  while (true) {
    const [a, b] = [draw(), draw()];
    if (gcd(a.down * b.across - a.across * b.down, order) === 1) return [a, b];
  }
}

/** The same square with its rows and its columns in new orders. */
export function reordered(square: Square, rows: number[], columns: number[]): Square {
  const { order } = square;
  const source = new Float64Array(order), from = Int32Array.from(columns);
  return {
    order,
    fillRow(row, cells) {
      square.fillRow(rows[row], source);
      for (let column = 0; column < order; column++) cells[column] = source[from[column]];
    },
  };
}

/** For multiples of 4, by Ollerenshaw and Brée's map from reversible squares. */
export function mostPerfectSquare(order: number, rng?: Rng): Square {
  const half = order / 2;
  const lists = addendLists(order, rng)
    .map((list) => [...list.slice(0, half), ...list.slice(half).reverse()]);
  const slopes = [{ down: 1, across: half }, { down: half, across: 1 }];
  return slopedSquare(lists, slopes);
}

/**
 * For odd orders from 5 and multiples of 4. Along a line, a slope meets either every place of its
 * list or, if 2 or 3 divides the order, only every second or third: hence the balanced lists.
 */
export function pandiagonalSquare(order: number, rng?: Rng): Square {
  if (order % 4 === 0 && (!rng || order === 4 || rng.int(4) === 0)) {
    return mostPerfectSquare(order, rng);
  }
  const stride = gcd(order, 6);
  const suitsEveryLine = ({ down, across }: Slope) =>
    [down, across, down + across, down - across].every((step) => stride % gcd(step, order) === 0);
  const slopes = rng
    ? drawSlopes(order, rng, suitsEveryLine)
    : [{ down: 1, across: 2 }, { down: 1, across: order - 2 }];
  return slopedSquare(digitLists(order, () => balancedOrder(order, stride, rng)), slopes);
}

function oddAssociative(order: number, rng: Rng): Square {
  const middle = order >> 1;
  const centred = drawSlopes(order, rng, ({ down, across }) => gcd(down * across, order) === 1)
    .map(({ down, across }) => {
      return { down, across, start: middle + (down + across) * (order - middle) };
    });
  return slopedSquare(digitLists(order, () => mirroredOrder(order, rng)), centred);
}

/** A table of sums in which half of each line, mirrored both ways, counts backwards. */
function evenAssociative(order: number, rng: Rng): Square {
  const half = order / 2, pairSum = order * order + 1;
  const [down, across] = addendLists(order, rng).map((list) => Float64Array.from(list));
  const pattern = anyOrder(half, rng).map((place) => place % 2);
  const [rowShifts, columnShifts] = [anyOrder(half, rng), anyOrder(half, rng)]
    .map((shifts) => Int32Array.from([...shifts, ...shifts.toReversed()]));
  const backwards = Uint8Array.from([...pattern, ...pattern]);
  return {
    order,
    fillRow(row, cells) {
      for (let column = 0; column < order; column++) {
        const value = down[row] + across[column] + 1;
        const flip = backwards[rowShifts[row] + columnShifts[column]];
        cells[column] = value + flip * (pairSum - 2 * value);
      }
    },
  };
}

/** For odd orders and multiples of 4. */
export function associativeSquare(order: number, rng: Rng): Square {
  const square = order % 2 === 1 ? oddAssociative(order, rng) : evenAssociative(order, rng);
  // Opposite cells keep the diagonals right, so rows and columns may move independently.
  return reordered(square, mirroredOrder(order, rng), mirroredOrder(order, rng));
}
