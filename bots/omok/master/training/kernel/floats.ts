// @ts-nocheck: this is AssemblyScript.
/** Arithmetic on tables of floats. */

import { Table } from "../../kernel/table.ts";

export type Floats = Table<f32>;

export function sumOf(a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
  return f32x4.add(f32x4.add(a, b), f32x4.add(f32x4.add(c, d), e));
}

// In these, `count` is a multiple of eight.

export function dot(a: Floats, b: Floats, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let k = 0; k < count; k += 8) {
    const low = f32x4.mul(a.vector(k), b.vector(k)),
      high = f32x4.mul(a.vector(k + 4), b.vector(k + 4));
    sum = f32x4.add(sum, f32x4.add(low, high));
  }
  return (f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1)) +
    (f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3));
}

export function addScaled(to: Floats, from: Floats, scale: f32, count: i32): void {
  const scales = f32x4.splat(scale);
  for (let k = 0; k < count; k += 8) {
    to.addFloats(k, f32x4.mul(from.vector(k), scales));
    to.addFloats(k + 4, f32x4.mul(from.vector(k + 4), scales));
  }
}
