import type { CardShape, Goal, Group } from "./goal.ts";

/** The value of a cell that starts marked. */
export const FREE = 0;
/** The call number of a value that is never called. It is larger than any real one. */
export const NEVER = 2 ** 30 - 1;

export interface Card {
  readonly player: string;
  readonly studentId?: string;
  /** Indexes into the set's values. A plain list may be shorter than the shape. */
  readonly cells: readonly number[];
}

export interface CardSet {
  readonly shape: CardShape;
  /** Canonical text, after `FREE` at index 0. */
  readonly values: readonly string[];
  readonly cards: readonly Card[];
}

/** For each value, the call that marks it, from 1: 0 for `FREE`, and `NEVER` if there is none. */
export type MarkTimes = Int32Array;

export function unmarked(valueCount: number): MarkTimes {
  return new Int32Array(valueCount).fill(NEVER, FREE + 1);
}

/** The call that completes a group of a card's cells. */
export function completion(group: Group, cells: readonly number[], times: MarkTimes): number {
  let latest = 0;
  for (let i = 0; i < group.cells.length && group.cells[i] < cells.length; i++) {
    latest = Math.max(latest, times[cells[group.cells[i]]]);
  }
  return latest;
}

/** The call on which a card reaches the goal, or `NEVER`. */
export function finishingCall(goal: Goal, cells: readonly number[], times: MarkTimes): number {
  // The earliest `needed` completions, kept in order.
  const earliest: number[] = new Array(goal.needed).fill(NEVER);
  for (const group of goal.groups) {
    const call = completion(group, cells, times);
    let place = goal.needed - 1;
    if (call >= earliest[place]) continue;
    for (; place > 0 && earliest[place - 1] > call; place--) earliest[place] = earliest[place - 1];
    earliest[place] = call;
  }
  return earliest[goal.needed - 1];
}

export interface CardScore {
  /** Complete lines when the game stopped. */
  readonly lines: number;
  /** The call on which this card reaches the goal if play goes on, or `NEVER`. */
  readonly finish: number;
}

export interface Score {
  /** The call on which the first card reaches the goal, or `NEVER`. */
  readonly winningCall: number;
  readonly cards: readonly CardScore[];
}

/** Scores in one pass over the cells, however many calls there are. */
export function scoreCards(cards: readonly Card[], times: MarkTimes, goal: Goal): Score {
  const finishes = cards.map((card) => finishingCall(goal, card.cells, times));
  const winningCall = finishes.reduce((first, call) => Math.min(first, call), NEVER);
  const stop = Math.min(winningCall, NEVER - 1);
  return {
    winningCall,
    cards: cards.map(({ cells }, index) => {
      let lines = 0;
      for (const line of goal.lines) if (completion(line, cells, times) <= stop) lines++;
      return { lines, finish: finishes[index] };
    }),
  };
}

export function hasWon({ winningCall, cards }: Score, card: number): boolean {
  return winningCall !== NEVER && cards[card].finish === winningCall;
}

/** Each card's place by its finishing call. Ties share one (1, 1, 3); an unfinished card has none. */
export function ranks({ cards }: Score): (number | null)[] {
  const places = new Map<number, number>();
  Int32Array.from(cards, (card) => card.finish).sort().forEach((call, index) => {
    if (call !== NEVER && !places.has(call)) places.set(call, index + 1);
  });
  return cards.map((card) => places.get(card.finish) ?? null);
}
