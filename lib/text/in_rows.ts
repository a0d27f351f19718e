/** `items` cut into rows of `width`. */
export function inRows<T>(items: readonly T[], width: number): T[][] {
  return Array.from(
    { length: Math.ceil(items.length / width) },
    (_, row) => items.slice(row * width, (row + 1) * width),
  );
}
