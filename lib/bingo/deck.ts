import { InputError } from "../core/input_error.ts";
import { readChoice, readInteger } from "../core/options.ts";
import type { Rng } from "../core/rng.ts";
import { drawFrom } from "../games/bingo/draw_from.ts";
import {
  type CardShape,
  centreOf,
  type Goal,
  goalFor,
  type GoalOptions,
  square,
  TICKET,
} from "../games/bingo/goal.ts";
import { type PoolOptions, poolTitle, poolValues, resolvePool } from "../games/bingo/pool.ts";
import { FREE } from "../games/bingo/score.ts";
import { MAX_SIZE } from "../games/bingo/state.ts";
import { dealStrip } from "./tickets.ts";
import { isFreeText, poolNumbers } from "../games/bingo/values.ts";

/** Which kind of card: a classroom square unless `balls` is given. */
export interface DeckOptions extends PoolOptions {
  readonly balls?: 75 | 90;
  /** The side of a classroom card: 3 if absent. */
  readonly size?: number;
  readonly freeCentre?: boolean;
}

/** One kind of card, and how to draw it. */
export interface Deck {
  readonly title: string;
  readonly shape: CardShape;
  /** As in a `CardSet`: `FREE`, then every value that can be called. */
  readonly values: readonly string[];
  /** The cell that starts marked, if one does. */
  readonly freeCell?: number;
  /** How many different cards exist. Infinity stands for more than can be dealt. */
  readonly cardCount: number;
  /** An endless run of cards, which may repeat. */
  cards(rng: Rng): Generator<number[], never>;
}

const valuesFrom = (first: number, length: number) => Array.from({ length }, (_, i) => first + i);

function classroomDeck(options: DeckOptions): Deck {
  const size = readInteger("--size", options.size ?? 3, 2, MAX_SIZE);
  const freeCell = options.freeCentre ? centreOf(square(size), "--free-centre") : undefined;
  const drawn = size * size - (options.freeCentre ? 1 : 0);
  // A word such as "free" would start marked when the cards are scored.
  const pool = resolvePool({
    ...options,
    words: options.words?.filter((word) => !isFreeText(word)),
  });
  const values = poolValues(pool, drawn);
  const centre = options.freeCentre ? ", free centre" : "";
  return {
    title: `${size}x${size}, ${poolTitle(pool, values)}${centre}`,
    shape: square(size),
    values: ["FREE", ...values],
    freeCell,
    cardCount: valuesFrom(values.length - drawn + 1, drawn).reduce((product, n) => product * n),
    *cards(rng) {
      const pile = valuesFrom(1, values.length);
      while (true) {
        const cells = drawFrom(pile, drawn, rng);
        yield freeCell === undefined ? cells : cells.toSpliced(freeCell, 0, FREE);
      }
    },
  };
}

const BALL_DECKS: Readonly<Record<"75" | "90", Deck>> = {
  75: {
    title: "75-ball",
    shape: square(5),
    values: ["FREE", ...poolNumbers("75")],
    freeCell: 12,
    cardCount: Infinity,
    *cards(rng) {
      const piles = valuesFrom(0, 5).map((column) => valuesFrom(15 * column + 1, 15));
      const cells = valuesFrom(0, 25);
      while (true) {
        const columns = piles.map((pile) => drawFrom(pile, 5, rng));
        yield cells.map((cell) => cell === 12 ? FREE : columns[cell % 5][Math.floor(cell / 5)]);
      }
    },
  },
  90: {
    title: "90-ball",
    shape: TICKET,
    values: ["FREE", ...poolNumbers("90")],
    cardCount: Infinity,
    *cards(rng) {
      while (true) yield* dealStrip(rng);
    },
  },
};

export function deckFor(options: DeckOptions): Deck {
  if (options.balls === undefined) return classroomDeck(options);
  const balls = readChoice("number of balls", options.balls, ["75", "90"]);
  const clash = (["size", "mode", "category", "words", "pool"] as const)
    .find((option) => options[option] !== undefined) ??
    (options.freeCentre && balls === "90" ? "free-centre" : undefined);
  if (clash) throw new InputError(`--balls ${balls} fixes the cards, so leave out --${clash}`);
  return BALL_DECKS[balls];
}

/** The goal's options in full: one line wins at 75-ball, as it does in a hall. */
export function dealtGoal(deck: Deck, { lines, pattern, diagonals }: GoalOptions): GoalOptions {
  return { lines: lines ?? (deck === BALL_DECKS[75] ? 1 : undefined), pattern, diagonals };
}

export function deckGoal(deck: Deck, options: GoalOptions): Goal {
  const goal = goalFor(deck.shape, dealtGoal(deck, options));
  const given = goal.groups.filter(({ cells }) => cells.every((cell) => cell === deck.freeCell));
  if (given.length < goal.needed) return goal;
  throw new InputError(`The free centre alone makes ${goal.title}: ask for more cells`);
}
