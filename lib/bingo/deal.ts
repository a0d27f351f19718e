import { InputError } from "../core/input_error.ts";
import { readInteger } from "../core/options.ts";
import { seededRng } from "../core/rng.ts";
import { freshSeed, readSeed } from "../core/seed.ts";
import { grouped } from "../core/wording.ts";
import { deckFor, deckGoal, type DeckOptions } from "./deck.ts";
import type { CardShape, GoalOptions } from "../games/bingo/goal.ts";
import type { Student } from "../text/list.ts";
import { spreadTicketRow } from "./tickets.ts";

export const MAX_DEALT_CARDS = 200_000;
const MAX_DEALT_CELLS = 5_000_000;

export interface DealOptions extends DeckOptions, GoalOptions {
  readonly seed?: string | number;
  /** How many cards, named `1`, `2` and so on: 4 if absent. With `players`, how many each: 1. */
  readonly cards?: number;
  /** Names, or names with student numbers. */
  readonly players?: readonly (string | Student)[];
}

export interface PrintedCard {
  readonly player: string;
  /** `FREE` starts marked, and a ticket's blanks are null. */
  readonly rows: (string | null)[][];
  readonly student_id?: string;
}

/** `Ann`, or with her student number, `Ann (20301)`. */
export function holderName(player: string, studentId?: string): string {
  return studentId ? `${player} (${studentId})` : player;
}

export interface BingoDeal {
  readonly seed: string;
  /** The kind of card, such as `3x3, animals`. */
  readonly kind: string;
  /** What wins, such as `3 lines`. */
  readonly goal: string;
  readonly cards: readonly PrintedCard[];
  /** Every value once, in the order to call them. */
  readonly calls: readonly string[];
}

/** A card's values as they are printed. */
export function printedRows(shape: CardShape, values: readonly string[]): (string | null)[][] {
  return Array.from({ length: shape.rows }, (_, row) => {
    const cells = values.slice(row * shape.columns, (row + 1) * shape.columns);
    return shape.kind === "ticket" ? spreadTicketRow(cells) : cells;
  });
}

/**
 * Deals different cards and an order of calls. One seed always gives the same deal, and more cards
 * begin with the same ones, so a latecomer can be given a card.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { dealBingo } from "hanpan";
 *
 * assert.equal(dealBingo({ balls: 75, seed: 7 }).cards[0].rows[2][2], "FREE");
 * ```
 */
export function dealBingo(options: DealOptions = {}): BingoDeal {
  const { players } = options;
  const seed = readSeed(options.seed ?? freshSeed());
  const deck = deckFor(options);
  const goal = deckGoal(deck, options);
  const asked = readInteger("--cards", options.cards ?? (players ? 1 : 4), 1, MAX_DEALT_CARDS);
  const count = asked * (players?.length ?? 1);
  const cells = deck.shape.rows * deck.shape.columns;
  const most = Math.min(deck.cardCount, MAX_DEALT_CARDS, Math.floor(MAX_DEALT_CELLS / cells));
  if (count > most) {
    const why = most === deck.cardCount ? "different cards exist" : "cards can be dealt at once";
    throw new InputError(
      `Cannot deal ${grouped(count)} cards (${deck.title}): only ${grouped(most)} ${why}`,
    );
  }
  const source = deck.cards(seededRng(seed, "bingo cards"));
  const seen = new Set<string>();
  const cards: PrintedCard[] = [];
  while (cards.length < count) {
    const drawn = source.next().value;
    if (seen.size === seen.add(String.fromCharCode(...drawn)).size) continue;
    const holder = players?.[Math.floor(cards.length / asked)] ?? String(cards.length + 1);
    const { name, id }: Student = typeof holder === "object" ? holder : { name: holder };
    const rows = printedRows(deck.shape, drawn.map((value) => deck.values[value]));
    cards.push({ player: name, rows, ...id && { student_id: id } });
  }
  const calls = seededRng(seed, "bingo calls").shuffled(deck.values.slice(1));
  return { seed, kind: deck.title, goal: goal.title, cards, calls };
}
