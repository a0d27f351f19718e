import assert from "node:assert/strict";

export function assertNear(actual: number, expected: number, tolerance: number, what = "") {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: ${actual} is not near ${expected}`);
}
