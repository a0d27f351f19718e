// Numbers straight to ASCII, four digits at a time: strings would cost ten times as much.
// Each function may write a few bytes past the end it returns, so leave that much room.

export const SPARE_BYTES = 16;

const GROUP = 10_000;
const TWO_GROUPS = GROUP * GROUP;
const SPACES = 0x20202020;

/** Little-endian words for 0 to 9999, as `0042` and as `  42` (0 is all spaces). */
const zeroPadded = new Int32Array(GROUP);
const spacePadded = new Int32Array(GROUP);
const lengths = new Uint8Array(GROUP);
zeroPadded[0] = 0x30303030;
spacePadded[0] = SPACES;
for (let group = 1; group < GROUP; group++) {
  const leading = group / 10 | 0, lastDigit = (0x30 + group % 10) << 24;
  zeroPadded[group] = zeroPadded[leading] >>> 8 | lastDigit;
  spacePadded[group] = spacePadded[leading] >>> 8 | lastDigit;
  lengths[group] = lengths[leading] + 1;
}

/** Up to four ASCII characters as one word. */
export function packed(text: string): number {
  return [...text].reduceRight((word, character) => word << 8 | character.charCodeAt(0), 0);
}

/** Writes whole numbers from 1 to 10^12 - 1, each followed by a one-byte `gap`. Gives the end. */
export function writeTight(view: DataView, end: number, cells: Float64Array, gap: number): number {
  for (let column = 0; column < cells.length; column++) {
    const value = cells[column];
    if (value < TWO_GROUPS) {
      const middle = (value | 0) / GROUP | 0, low = (value | 0) - middle * GROUP;
      const leading = middle > 0 ? middle : low, length = lengths[leading];
      view.setInt32(end, zeroPadded[leading] >> (32 - 8 * length), true);
      end += length;
      if (middle > 0) {
        view.setInt32(end, zeroPadded[low], true);
        end += 4;
      }
    } else {
      const high = value / TWO_GROUPS | 0, rest = value - high * TWO_GROUPS | 0;
      const middle = rest / GROUP | 0, length = lengths[high];
      view.setInt32(end, zeroPadded[high] >> (32 - 8 * length), true);
      view.setInt32(end + length, zeroPadded[middle], true);
      view.setInt32(end + length + 4, zeroPadded[rest - middle * GROUP], true);
      end += length + 8;
    }
    view.setUint8(end++, gap);
  }
  return end;
}

/** Like `writeTight`, but right-aligned in `width` bytes and followed by a `gap` of up to four. */
export function writeAligned(
  view: DataView,
  end: number,
  cells: Float64Array,
  width: number,
  gap: string,
): number {
  const gapWord = packed(gap), stride = width + gap.length;
  const groups = (width + 3) >> 2, firstBytes = width - 4 * (groups - 1);
  const unused = 32 - 8 * firstBytes;
  for (let column = 0; column < cells.length; column++, end += stride) {
    const value = cells[column];
    const high = groups > 2 ? value / TWO_GROUPS | 0 : 0, rest = value - high * TWO_GROUPS | 0;
    const middle = rest / GROUP | 0, low = rest - middle * GROUP;
    const leading = groups > 2 ? high : groups > 1 ? middle : low;
    view.setInt32(end, spacePadded[leading] >> unused, true);
    if (groups > 2) {
      view.setInt32(end + firstBytes, high > 0 ? zeroPadded[middle] : spacePadded[middle], true);
    }
    if (groups > 1) {
      view.setInt32(end + width - 4, value >= GROUP ? zeroPadded[low] : spacePadded[low], true);
    }
    view.setInt32(end + width, gapWord, true);
  }
  return end;
}
