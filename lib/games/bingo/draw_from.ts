import type { Rng } from "../../core/rng.ts";

/** Draws `count` of `pile` in random order, at a cost of `count`. The pile is only rearranged. */
export function drawFrom<T>(pile: T[], count: number, rng: Rng): T[] {
  for (let drawn = 0; drawn < count; drawn++) {
    const other = drawn + rng.int(pile.length - drawn);
    const item = pile[other];
    pile[other] = pile[drawn];
    pile[drawn] = item;
  }
  return pile.slice(0, count);
}
