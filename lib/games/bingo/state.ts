import type { Deal, Move, Result, State, View } from "../../core/game.ts";
import { InputError } from "../../core/input_error.ts";
import { playOutByMoves } from "../../core/play_out.ts";
import type { Rng } from "../../core/rng.ts";
import { SeatView } from "../../core/seat_view.ts";
import { quote } from "../../core/wording.ts";
import { type Group, linesOf, square } from "./goal.ts";
import { type PoolOptions, poolValues } from "./pool.ts";
import { canonical } from "./values.ts";

export const MAX_SIZE = 10;

export type BingoSettings = PoolOptions & {
  readonly size: number;
  /** How many complete lines win. */
  readonly lines: number;
};

/** Each seat's values, row by row, or null for a card that is hidden. */
export type SeatCards = { readonly cards: readonly (readonly string[] | null)[] };

/** A seat's legal moves are the uncalled cells of its own card, whoever's turn it is. */
export interface BingoView extends View {
  /** This seat's card, row by row. `format` gives a cell's number or word. */
  readonly card: readonly Move[];
  /** Every value called so far, in order. */
  readonly called: readonly Move[];
}

/** What all games with the same settings share. */
interface SharedTables {
  readonly values: readonly string[];
  readonly moves: ReadonlyMap<string, Move>;
  readonly lines: readonly Group[];
}

const sharedTables = new WeakMap<BingoSettings, SharedTables>();

export function tablesFor(settings: BingoSettings): SharedTables {
  if (!sharedTables.has(settings)) {
    const values = poolValues(settings, settings.size ** 2);
    const moves = new Map(values.map((value, move) => [value, move]));
    sharedTables.set(settings, { values, moves, lines: linesOf(square(settings.size)) });
  }
  return sharedTables.get(settings)!;
}

/** A value as one word, since lists of moves are split at spaces, commas and slashes. */
export function asMoveText(text: string): string {
  return canonical(text).replace(/[\s,;/]+/g, "_");
}

export function parseValue(settings: BingoSettings, text: string): Move {
  const { moves } = tablesFor(settings);
  const move = moves.get(text) ?? moves.get(asMoveText(text));
  if (move !== undefined) return move;
  throw new InputError(`${quote(text)} is not one of this game's ${settings.mode}s`);
}

export class BingoState implements State {
  readonly settings: BingoSettings;
  readonly #seats: number;
  readonly #tables: SharedTables;
  readonly #isCalled: Uint8Array;
  readonly #views: BingoView[] = [];
  /** A hidden card is empty: it allows any call and never wins. */
  #cards: readonly (readonly Move[])[] = [];
  /** For each seat and value, its cell plus one, or 0. */
  readonly #cellOf: Uint8Array;
  /** For each cell, the lines through it. */
  readonly #linesAt: readonly (readonly number[])[];
  /** For each seat and line, its marked cells. */
  readonly #marks: Uint8Array;
  readonly #complete: Uint8Array;
  #moves: Move[] = [];
  #history: readonly Move[] | null = null;
  #result: Result | null = null;

  constructor(settings: BingoSettings, seats: number, deal?: Deal) {
    this.settings = settings;
    this.#seats = seats;
    const { values, lines } = this.#tables = tablesFor(settings);
    this.#isCalled = new Uint8Array(values.length);
    this.#cellOf = new Uint8Array(seats * values.length);
    this.#marks = new Uint8Array(seats * lines.length);
    this.#complete = new Uint8Array(seats);
    this.#linesAt = Array.from(
      { length: settings.size ** 2 },
      (_, cell) => lines.flatMap((line, index) => line.cells.includes(cell) ? [index] : []),
    );
    this.restart(deal ?? { cards: new Array(seats).fill(null) });
  }

  get toMove(): number {
    return this.#moves.length % this.#seats;
  }

  get moveCount(): number {
    return this.#moves.length;
  }

  get history(): readonly Move[] {
    return this.#history ??= Object.freeze([...this.#moves]);
  }

  get result(): Result | null {
    return this.#result;
  }

  card(seat: number): readonly Move[] {
    return this.#cards[seat];
  }

  /** What `seat` could call. */
  movesFor(seat: number): readonly Move[] {
    const moves: Move[] = [];
    if (this.#result) return moves;
    for (const move of this.#cards[seat]) if (!this.#isCalled[move]) moves.push(move);
    return moves;
  }

  legalMoves(): readonly Move[] {
    return this.movesFor(this.toMove);
  }

  randomMove(rng: Rng): Move {
    return rng.pick(this.legalMoves());
  }

  refusal(move: Move): string | undefined {
    const count = this.#isCalled.length;
    if (this.#result) return "the game is over";
    if (!Number.isInteger(move) || move < 0 || move >= count) {
      return `a move is the index of a value, from 0 to ${count - 1}`;
    }
    if (this.#isCalled[move]) return "it has been called already";
    const held = this.#cellOf[this.toMove * count + move] > 0;
    return held || this.#cards[this.toMove].length === 0
      ? undefined
      : "it is not on the caller's card";
  }

  play(move: Move): void {
    const refusal = this.refusal(move);
    if (refusal) throw new RangeError(`Cannot call ${this.format(move)}: ${refusal}`);
    this.#moves.push(move);
    this.#mark(move, 1);
    const wanted = this.settings.lines;
    let finishers = 0;
    for (let seat = 0; seat < this.#seats; seat++) if (this.#complete[seat] >= wanted) finishers++;
    if (finishers === 0) return;
    const prize = finishers === 1 ? 1 : 0.5;
    const scores = Array.from(this.#complete, (lines) => lines >= wanted ? prize : 0);
    this.#result = Object.freeze({ scores: Object.freeze(scores), reason: "lines" });
  }

  playOut(...rngs: Rng[]): number {
    return playOutByMoves(this, rngs);
  }

  undo(): void {
    const move = this.#moves.pop();
    if (move === undefined) throw new RangeError("Cannot undo: no move has been played");
    this.#mark(move, -1);
    this.#result = null;
  }

  #mark(move: Move, change: 1 | -1): void {
    const { values, lines } = this.#tables;
    const { size } = this.settings;
    this.#isCalled[move] += change;
    this.#history = null;
    for (let seat = 0; seat < this.#seats; seat++) {
      const cell = this.#cellOf[seat * values.length + move] - 1;
      if (cell < 0) continue;
      for (const line of this.#linesAt[cell]) {
        const index = seat * lines.length + line;
        const wasComplete = this.#marks[index] === size;
        this.#marks[index] += change;
        if (wasComplete || this.#marks[index] === size) this.#complete[seat] += change;
      }
    }
  }

  /** Without a deal, the cards stay as they were. */
  restart(deal?: Deal): void {
    this.#moves = [];
    this.#history = this.#result = null;
    for (const counts of [this.#isCalled, this.#marks, this.#complete]) counts.fill(0);
    if (!deal) return;
    this.#cellOf.fill(0);
    this.#cards = (deal as SeatCards).cards.map((values, seat) => {
      const card = (values ?? []).map((value) => this.parse(value));
      card.forEach((move, cell) => this.#cellOf[seat * this.#isCalled.length + move] = cell + 1);
      return Object.freeze(card);
    });
  }

  view(seat: number): BingoView {
    return this.#views[seat] ??= new BingoSeatView(this, seat);
  }

  format(move: Move): string {
    return (Number.isInteger(move) ? this.#tables.values[move] : undefined) ?? `#${move}`;
  }

  parse(text: string): Move {
    return parseValue(this.settings, text);
  }
}

class BingoSeatView extends SeatView implements BingoView {
  readonly #state: BingoState;
  readonly #seat: number;

  constructor(state: BingoState, seat: number) {
    super(state);
    this.#state = state;
    this.#seat = seat;
  }

  get card(): readonly Move[] {
    return this.#state.card(this.#seat);
  }

  get called(): readonly Move[] {
    return this.history;
  }

  // The state's own moves are the card of the seat to move, which another seat must not see.
  override legalMoves(): readonly Move[] {
    return this.#state.movesFor(this.#seat);
  }

  override randomMove(rng: Rng): Move {
    return rng.pick(this.legalMoves());
  }
}
