export const WORD_BITS = 32;

export function bitCount(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The word with bits `first` to `last` set. Either may lie outside it. */
export function bitRange(first: number, last: number): number {
  const from = Math.max(0, first), to = Math.min(31, last);
  return from > to ? 0 : (-1 << from) & (-1 >>> (31 - to));
}
