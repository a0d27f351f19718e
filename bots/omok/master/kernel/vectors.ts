// @ts-nocheck: this is AssemblyScript.
/** Arithmetic on vectors of eight 16-bit numbers, and of four 32-bit ones. */

export function add4(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.add(i16x8.add(a, b), i16x8.add(c, d));
}

export function positive(lanes: v128): v128 {
  return i16x8.max_s(lanes, i16x8.splat(0));
}

/** The sums of neighbouring 32-bit numbers: two from `a`, then two from `b`. */
export function addNeighbours(a: v128, b: v128): v128 {
  return i32x4.add(v128.shuffle<i32>(a, b, 0, 2, 4, 6), v128.shuffle<i32>(a, b, 1, 3, 5, 7));
}

export function sumOf(four: v128): i32 {
  const two = i32x4.add(four, v128.shuffle<i32>(four, four, 2, 3, 0, 1));
  return i32x4.extract_lane(two, 0) + i32x4.extract_lane(two, 1);
}
