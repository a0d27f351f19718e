import { InputError } from "../core/input_error.ts";
import { type Deck, deckFor, deckGoal, type DeckOptions } from "./deck.ts";
import type { Goal, GoalOptions } from "../games/bingo/goal.ts";

/** Every set of groups is visited, and a 10x10 card has 22 lines. */
const MAX_GROUPS = 23;

export interface BingoOdds {
  readonly kind: string;
  readonly goal: string;
  readonly expected_calls: number;
  /** As a fraction in lowest terms. */
  readonly expected_calls_exact: string;
  readonly median_calls: number;
  readonly fewest_calls: number;
  readonly most_calls: number;
  /** The chance `p` of having won by call `n`, for every call. */
  readonly by_calls: readonly { readonly n: number; readonly p: number }[];
}

/** `[j][u]`: how many sets of `j` groups need `u` calls between them. */
function countUnions({ shape, freeCell }: Deck, { groups }: Goal): Int32Array[] {
  const covers = new Int32Array(shape.rows * shape.columns);
  const sets = Array.from({ length: groups.length + 1 }, () => new Int32Array(covers.length + 1));
  const needs = groups.map(({ cells }) => cells.filter((cell) => cell !== freeCell));
  const visit = (from: number, chosen: number, union: number): void => {
    sets[chosen][union]++;
    for (let next = from; next < needs.length; next++) {
      let grown = union;
      for (const cell of needs[next]) if (covers[cell]++ === 0) grown++;
      visit(next + 1, chosen + 1, grown);
      for (const cell of needs[next]) covers[cell]--;
    }
  };
  visit(0, 0, 0);
  return sets;
}

/**
 * Weights `w` such that P(won) is the sum of `w[u]` P(`u` given values are all called). By
 * inclusion and exclusion, a set of `j` groups counts (-1)^(j-k) C(j-1, k-1) times when `k` win.
 */
function unionWeights(deck: Deck, goal: Goal): bigint[] {
  const sets = countUnions(deck, goal);
  const weights = Array.from(sets[0], () => 0n);
  let factor = 1n;
  for (let j = goal.needed; j < sets.length; j++) {
    sets[j].forEach((count, union) => weights[union] += factor * BigInt(count));
    factor = -factor * BigInt(j) / BigInt(j - goal.needed + 1);
  }
  return weights.slice(0, weights.findLastIndex((weight) => weight !== 0n) + 1);
}

/** `n (n-1) ... (n-u+1)` for each `u` below `length`. */
function fallingPowers(n: number, length: number): bigint[] {
  const powers = [1n];
  while (powers.length < length) powers.push(powers.at(-1)! * BigInt(n - powers.length + 1));
  return powers;
}

/** A fraction whose parts may be far too large for a double. */
function ratio(top: bigint, bottom: bigint): number {
  const shift = 4 * Math.max(0, bottom.toString(16).length - top.toString(16).length) + 80;
  return Number((top << BigInt(shift)) / bottom) / 2 ** 80 / 2 ** (shift - 80);
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

/**
 * The exact odds for one card, when calls are drawn evenly without repeats.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { bingoOdds } from "hanpan";
 *
 * assert.equal(bingoOdds().expected_calls_exact, "22018/315");
 * ```
 */
export function bingoOdds(options: DeckOptions & GoalOptions = {}): BingoOdds {
  const deck = deckFor(options);
  const goal = deckGoal(deck, options);
  if (goal.groups.length > MAX_GROUPS) {
    throw new InputError(`Exact odds take at most ${MAX_GROUPS} lines and patterns together`);
  }
  const weights = unionWeights(deck, goal);
  const pool = deck.values.length - 1;
  const orders = fallingPowers(pool, weights.length);
  const all = orders.at(-1)!;
  const scaled = weights.map((weight, union) => weight * (all / orders[union]));
  const waysBy = (call: number) =>
    fallingPowers(call, weights.length).reduce((sum, power, u) => sum + power * scaled[u], 0n);
  const won = Array.from({ length: pool }, (_, index) => waysBy(index + 1));
  const calls = won.reduce((sum, ways) => sum + all - ways, all);
  const common = gcd(calls, all);
  return {
    kind: deck.title,
    goal: goal.title,
    expected_calls: ratio(calls, all),
    expected_calls_exact: `${calls / common}/${all / common}`,
    median_calls: won.findIndex((ways) => 2n * ways >= all) + 1,
    fewest_calls: won.findIndex((ways) => ways > 0n) + 1,
    most_calls: won.indexOf(all) + 1,
    by_calls: won.map((ways, index) => ({ n: index + 1, p: ratio(ways, all) })),
  };
}
