import { InputError } from "../core/input_error.ts";
import { readInteger } from "../core/options.ts";
import { seededRng } from "../core/rng.ts";
import { grouped } from "../core/wording.ts";
import { MAX_DEALT_CARDS } from "./deal.ts";
import { deckFor, deckGoal, type DeckOptions } from "./deck.ts";
import type { GoalOptions } from "../games/bingo/goal.ts";
import { finishingCall, NEVER, unmarked } from "../games/bingo/score.ts";

export const MAX_GAMES = 1_000_000;
const MAX_CARDS_IN_ALL = 100_000_000;

export interface LengthOptions extends DeckOptions, GoalOptions {
  /** How many cards are in play. */
  readonly cards: number;
  /** If absent, as many as take about a second. */
  readonly games?: number;
  readonly seed: string;
}

/** How long simulated games lasted, each with fresh cards. */
export interface GameLength {
  readonly cards: number;
  readonly games: number;
  readonly seed: string;
  readonly expected_calls: number;
  /** Of `expected_calls`. */
  readonly standard_error: number;
  readonly expected_winners: number;
  /** The share of games with more than one winner. */
  readonly tie_chance: number;
  /** The share `p` of games that were over by call `n`. */
  readonly by_calls: readonly { readonly n: number; readonly p: number }[];
}

export function simulateLength(options: LengthOptions): GameLength {
  const deck = deckFor(options);
  const goal = deckGoal(deck, options);
  const cards = readInteger("--cards", options.cards, 1, MAX_DEALT_CARDS);
  const usual = Math.max(100, Math.min(10_000, Math.floor(5000 / cards) * 100));
  const games = readInteger("--games", options.games ?? usual, 2, MAX_GAMES);
  if (cards * games > MAX_CARDS_IN_ALL) {
    throw new InputError(`--cards times --games must be at most ${grouped(MAX_CARDS_IN_ALL)}`);
  }
  const times = unmarked(deck.values.length);
  const order = deck.values.slice(1).map((_, index) => index + 1);
  const endings = order.map(() => 0);
  let [winners, ties] = [0, 0];
  for (let game = 0; game < games; game++) {
    const rng = seededRng(options.seed, "bingo length", game);
    times.set(rng.shuffled(order), 1);
    let [first, sharing] = [NEVER, 0];
    for (const cells of deck.cards(rng).take(cards)) {
      const call = finishingCall(goal, cells, times);
      if (call < first) [first, sharing] = [call, 0];
      if (call === first) sharing++;
    }
    endings[first - 1]++;
    winners += sharing;
    if (sharing > 1) ties++;
  }
  const total = (of: (call: number) => number) =>
    endings.reduce((sum, count, index) => sum + count * of(index + 1), 0);
  const mean = total((call) => call) / games;
  let over = 0;
  return {
    cards,
    games,
    seed: options.seed,
    expected_calls: mean,
    standard_error: Math.sqrt(total((call) => (call - mean) * (call - mean)) / (games - 1) / games),
    expected_winners: winners / games,
    tie_chance: ties / games,
    by_calls: endings.map((count, index) => ({ n: index + 1, p: (over += count) / games })),
  };
}
