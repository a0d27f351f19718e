// Numbers from 1 to 10^12 - 1 straight to ASCII, in three groups of four digits: high, middle, low.
// The writers return the new end, and may overwrite a few bytes past it.
// Their `| 0`s, literals and local names keep V8 in 32-bit registers.

import { MAX_ORDER } from "../square.ts";

/** Room for a number, its gap and the bytes overwritten past it. */
const BYTES_PER_CELL = 16;
/** A row may begin anywhere before this. */
export const FLUSH_BYTES = 1 << 16;

// V8 makes far fewer checks on a view that is a module's own constant.
const view = new DataView(new ArrayBuffer(FLUSH_BYTES + (MAX_ORDER + 1) * BYTES_PER_CELL));
/** Where the writers write. */
export const rowBytes: Uint8Array = new Uint8Array(view.buffer);

/** Little-endian words for 0 to 9999: `0042`, `  42`, and `42` with its length. 0 has no digits. */
const WORDS = {
  zeroPadded: new Int32Array(10_000).fill(0x30303030, 0, 1),
  spacePadded: new Int32Array(10_000).fill(0x20202020, 0, 1),
  bare: new Int32Array(10_000),
  lengths: new Uint8Array(10_000),
};
let groupsReady = 1;

/** Fills the tables only as far as a square needs them, so that a small one starts at once. */
export function prepareDigits(largest: number): void {
  const { zeroPadded, spacePadded, bare, lengths } = WORDS;
  for (; groupsReady <= Math.min(largest, 9999); groupsReady++) {
    const group = groupsReady, leading = group / 10 | 0, lastDigit = (0x30 + group % 10) << 24;
    zeroPadded[group] = zeroPadded[leading] >>> 8 | lastDigit;
    spacePadded[group] = spacePadded[leading] >>> 8 | lastDigit;
    lengths[group] = lengths[leading] + 1;
    bare[group] = zeroPadded[group] >> (32 - 8 * lengths[group]);
  }
}

/** Up to four ASCII characters as one word. */
function packed(text: string): number {
  return [...text].reduceRight((word, character) => word << 8 | character.charCodeAt(0), 0);
}

/** floor(value / 1e8). Adding 0.5 stops rounding from making an exact multiple one too low. */
function highGroup(value: number): number {
  return (value + 0.5) * 1e-8 | 0;
}

/** Writes each number followed by a one-byte `gap`. */
export function writeTight(end: number, cells: Float64Array, gap: string): number {
  const { zeroPadded, bare, lengths } = WORDS, gapByte = packed(gap) | 0, count = cells.length;
  end |= 0;
  for (let column = 0; column < count; column++) {
    const value = cells[column];
    if (value < 1e8) {
      const middle = (value >>> 0) / 10_000 | 0, low = (value | 0) - Math.imul(middle, 10_000) | 0;
      if (middle > 0) {
        view.setInt32(end, bare[middle], true);
        view.setInt32(end = end + lengths[middle] | 0, zeroPadded[low], true);
        end = end + 4 | 0;
      } else {
        view.setInt32(end, bare[low], true);
        end = end + lengths[low] | 0;
      }
    } else {
      const high = highGroup(value), rest = (value | 0) - Math.imul(high, 1e8) | 0;
      const middle = (rest >>> 0) / 10_000 | 0, low = rest - Math.imul(middle, 10_000) | 0;
      view.setInt32(end, bare[high], true);
      view.setInt32(end = end + lengths[high] | 0, zeroPadded[middle], true);
      view.setInt32(end + 4 | 0, zeroPadded[low], true);
      end = end + 8 | 0;
    }
    view.setUint8(end, gapByte);
    end = end + 1 | 0;
  }
  return end;
}

/** Writes each number right-aligned in `width` bytes, followed by a `gap` of up to four. */
export function writeAligned(end: number, cells: Float64Array, width: number, gap: string): number {
  const { zeroPadded, spacePadded } = WORDS, count = cells.length;
  const gapWord = packed(gap) | 0, stride = width + gap.length | 0;
  // The first group is cut to fit, and each later store covers the excess of the one before.
  // Leading zeros are stored, then overwritten: V8 is four times slower at choosing with `?:`.
  const cut = (-width & 3) << 3;
  const gapAt = width | 0, lowAt = width - 4 | 0, middleAt = width - 8 | 0;
  end |= 0;
  if (width <= 4) {
    for (let column = 0; column < count; column++, end = end + stride | 0) {
      view.setInt32(end, spacePadded[cells[column] | 0] >> cut, true);
      view.setInt32(end + gapAt | 0, gapWord, true);
    }
  } else if (width <= 8) {
    for (let column = 0; column < count; column++, end = end + stride | 0) {
      const value = cells[column] | 0;
      const middle = (value >>> 0) / 10_000 | 0, low = value - Math.imul(middle, 10_000) | 0;
      view.setInt32(end, spacePadded[middle] >> cut, true);
      view.setInt32(end + lowAt | 0, zeroPadded[low], true);
      if (middle === 0) view.setInt32(end + lowAt | 0, spacePadded[low], true);
      view.setInt32(end + gapAt | 0, gapWord, true);
    }
  } else {
    for (let column = 0; column < count; column++, end = end + stride | 0) {
      const high = highGroup(cells[column]), rest = (cells[column] | 0) - Math.imul(high, 1e8) | 0;
      const middle = (rest >>> 0) / 10_000 | 0, low = rest - Math.imul(middle, 10_000) | 0;
      view.setInt32(end, spacePadded[high] >> cut, true);
      view.setInt32(end + middleAt | 0, zeroPadded[middle], true);
      view.setInt32(end + lowAt | 0, zeroPadded[low], true);
      if (high === 0) {
        view.setInt32(end + middleAt | 0, spacePadded[middle], true);
        if (middle === 0) view.setInt32(end + lowAt | 0, spacePadded[low], true);
      }
      view.setInt32(end + gapAt | 0, gapWord, true);
    }
  }
  return end;
}
