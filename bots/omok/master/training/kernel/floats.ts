// @ts-nocheck: this is AssemblyScript.

/** Floats from some address on, with no length and no bounds checks. */
@unmanaged
export class Floats {
  @inline
  from(index: i32): Floats {
    return changetype<Floats>(changetype<usize>(this) + (index << 2));
  }

  @inline
  @operator("[]")
  get(index: i32): f32 {
    return load<f32>(changetype<usize>(this.from(index)));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: f32): void {
    store<f32>(changetype<usize>(this.from(index)), value);
  }

  @inline
  four(index: i32): v128 {
    return v128.load(changetype<usize>(this.from(index)));
  }

  @inline
  setFour(index: i32, values: v128): void {
    v128.store(changetype<usize>(this.from(index)), values);
  }

  @inline
  addFour(index: i32, values: v128): void {
    this.setFour(index, f32x4.add(this.four(index), values));
  }

  clear(count: i32): void {
    memory.fill(changetype<usize>(this), 0, count << 2);
  }
}

export function sumOf(a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
  return f32x4.add(f32x4.add(a, b), f32x4.add(f32x4.add(c, d), e));
}

// In these, `count` is a multiple of eight.

export function dot(a: Floats, b: Floats, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let k = 0; k < count; k += 8) {
    const low = f32x4.mul(a.four(k), b.four(k)), high = f32x4.mul(a.four(k + 4), b.four(k + 4));
    sum = f32x4.add(sum, f32x4.add(low, high));
  }
  return (f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1)) +
    (f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3));
}

export function addScaled(to: Floats, from: Floats, scale: f32, count: i32): void {
  const scales = f32x4.splat(scale);
  for (let k = 0; k < count; k += 8) {
    to.addFour(k, f32x4.mul(from.four(k), scales));
    to.addFour(k + 4, f32x4.mul(from.four(k + 4), scales));
  }
}
