export const bestStep = (count: number, target: number, maxStep: number): number =>
  (target - 1 - count) % (maxStep + 1);
