// Under omok's swap2 rule the bots choose their colours, so a game has two orders of its players.
// Seat order, which the schedule sets, has the proposer first. A game's line has black first.
import type { Move } from "./game.ts";

/**
 * With no stones on the board: three points. With three or five: `"swap"` to take black, or one
 * point to take white and play there. With three, also two points, which hand the choice back.
 */
export type Swap2Answer = "swap" | readonly Move[];

export type Swap2Choice = "black" | "white" | "place-two";

/** How a game's colours were settled. */
export interface Swap2Record {
  /** Which of `players` placed the first three stones. */
  readonly proposer: number;
  /** The other bot's choice and, after `place-two`, the proposer's. A fault cuts it short. */
  readonly choices: readonly Swap2Choice[];
  /** Those of `players` that gave no answer of their own, and so played the default. */
  readonly by_default?: readonly number[];
}

/**
 * The proposer's colour after each run of choices. Until the colours are settled, the bot being
 * asked counts as the side to move, so a fault there is refereed like any other.
 */
const PROPOSER_COLOURS = new Map([
  ["", 0],
  ["white", 0],
  ["black", 1],
  ["place-two", 1],
  ["place-two white", 1],
  ["place-two black", 0],
]);

/** 0 for black or 1 for white; undefined if no exchange goes that way. */
export function proposerAfter(choices: readonly unknown[]): number | undefined {
  return PROPOSER_COLOURS.get(choices.join(" "));
}

export function isSwap2Record(value: unknown): value is Swap2Record {
  const { proposer, choices, by_default: byDefault = [] } = Object(value);
  return Array.isArray(choices) && proposer !== undefined && proposer === proposerAfter(choices) &&
    Array.isArray(byDefault) && byDefault.every((player) => player === 0 || player === 1);
}

interface Sides {
  readonly players?: readonly string[];
  readonly options?: readonly object[];
  readonly scores: readonly number[];
  readonly at_fault?: number;
}

/** A game of two, or its result, with the other player first. */
export function reversed<T extends Sides>(game: T): T {
  const { players, options, scores, at_fault: atFault } = game;
  return {
    ...game,
    ...players && { players: players.toReversed() },
    ...options && { options: options.toReversed() },
    scores: scores.toReversed(),
    ...atFault !== undefined && { at_fault: 1 - atFault },
  };
}

/** A game as it was scheduled. Under swap2 that is with the proposer first, and no given opening. */
export function inSeatOrder<T extends Sides & { readonly swap2?: Swap2Record }>(game: T): T {
  if (!game.swap2) return game;
  return { ...game.swap2.proposer === 0 ? game : reversed(game), opening: 0, swap2: undefined };
}
