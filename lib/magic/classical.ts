import type { Square } from "./square.ts";

/** The classroom rule (start at the top middle, step up and right), solved for each cell. */
function siamese(order: number): Square {
  return {
    order,
    fillRow(row, cells) {
      let lap = (row + (order + 1) / 2) % order | 0;
      let step = (row + 1) % order | 0;
      for (let column = 0; column < order; column++) {
        cells[column] = lap * order + step + 1;
        if (++lap === order) lap = 0;
        if ((step += 2) >= order) step -= order;
      }
    },
  };
}

/** Counts through the cells, but backwards on the diagonals of every 4x4 block. */
function crossed(order: number): Square {
  const pairSum = order * order + 1;
  return {
    order,
    fillRow(row, cells) {
      const first = row * order + 1;
      for (let column = 0; column < order; column++) {
        const onCross = (((row + 1) ^ (column + 1)) & 2) === 0;
        cells[column] = onCross ? pairSum - first - column : first + column;
      }
    },
  };
}

function raise(cells: Float64Array, start: number, end: number, by: number): void {
  for (let column = start; column < end; column++) cells[column] += by;
}

/** Strachey's method: four raised copies of any odd magic square, with some cells exchanged. */
export function doubled(odd: Square): Square {
  const half = odd.order;
  const middle = half >> 1;
  const area = half * half;
  return {
    order: 2 * half,
    fillRow(row, cells) {
      odd.fillRow(row % half, cells);
      cells.copyWithin(half, 0, half);
      const isUpper = row < half;
      // The left copies exchange the columns from `first` to `last`, the right ones from `split` on.
      const first = row % half === middle ? 1 : 0, last = first + middle;
      const split = Math.min(half + middle + 2, 2 * half);
      if (isUpper) raise(cells, first, last, 3 * area);
      else {
        raise(cells, 0, first, 3 * area);
        raise(cells, last, half, 3 * area);
      }
      raise(cells, half, split, isUpper ? 2 * area : area);
      raise(cells, split, 2 * half, isUpper ? area : 2 * area);
    },
  };
}

/** The square that Octave's `magic(order)` gives, for any order but 2. */
export function classicalSquare(order: number): Square {
  if (order % 2 === 1) return siamese(order);
  return order % 4 === 0 ? crossed(order) : doubled(siamese(order / 2));
}
