import type { OptionSpecs, Settings } from "./options.ts";
import type { Rng } from "./rng.ts";

/** 31: how many numbers are said. Omok: `y * size + x`. Bingo: an index into the game's values. */
export type Move = number;

/** A game in progress as one seat sees it. Each game's view adds what its players see. */
export interface View {
  /** The seat whose turn it is. */
  readonly toMove: number;
  /** Every move so far, the opening included. */
  readonly history: readonly Move[];
  /** Empty once the game is over. The order is repeatable but not sorted. */
  legalMoves(): readonly Move[];
  /** One of the legal moves, each equally likely, without the cost of listing them. */
  randomMove(rng: Rng): Move;
  format(move: Move): string;
  /** The move that `text` names, legal now or not. Throws an InputError if it names none. */
  parse(text: string): Move;
}

/** The ways the rules end a game. */
export type Ending = "five" | "full" | "forbidden" | "max-moves" | "target" | "lines";

export interface Result {
  /** 1, 0.5 or 0 for each seat. */
  readonly scores: readonly number[];
  readonly reason: Ending;
  readonly detail?: string;
}

/** A private copy of a game to search on, from a view's `fork()`. */
export interface Position extends View {
  /** Null until the game is over. */
  readonly result: Result | null;
  /** Throws a RangeError if the rules refuse the move. */
  play(move: Move): void;
  undo(): void;
  /**
   * Plays `randomMove`s to the end of the game, and says how many. Give one stream for all the
   * seats, or one for each.
   */
  playOut(...rngs: [Rng, ...Rng[]]): number;
}

/** What chance decided before the first move. Its fields go on the game's line in a run file. */
export type Deal = Readonly<Record<string, unknown>>;

/** The referee's game. Bots never hold it: they get `view(seat)`. */
export interface State extends Position {
  /** How many moves have been played; cheaper than `history.length`. */
  readonly moveCount: number;
  /**
   * Why `move` cannot be played now, or undefined if it can. Takes any value at all.
   * A move that may be played but loses, such as a forbidden point, is not refused.
   */
  refusal(move: Move): string | undefined;
  /** A live view that shows only what `seat` may know, and lets nothing be changed. */
  view(seat: number): View;
  /** Goes back to the start, so that a run of many games needs one state. Views stay good. */
  restart(deal?: Deal): void;
}

/** How text is measured and stressed where a transcript is shown. */
export interface TextStyle {
  /** Terminal columns: Hangul takes two. */
  width(text: string): number;
  /** Colours `text` on a terminal. It must read well without. */
  stress(text: string): string;
}

/** For a game that begins with a deal. */
export interface Chance<S> {
  deal(settings: S, seats: number, rng: Rng): Deal;
  /** What `seat` knows of a deal. A state started from it follows the moves for that seat's view. */
  conceal(deal: Deal, seat: number): Deal;
  /** Takes the deal from a run file's game line. Throws an InputError if it is not a valid one. */
  read(line: Readonly<Record<string, unknown>>, settings: S, seats: number): Deal;
}

/** A game's rules and notation: pure, with no I/O. */
export interface Game<S extends Settings = Settings, T extends State = State> {
  readonly name: string;
  readonly about: string;
  readonly maxSeats: number;
  readonly options: OptionSpecs;
  /** Who plays when `simulate` names no bots. */
  readonly defaultBots: readonly string[];
  readonly chance?: Chance<S>;
  /**
   * Checks options against each other and derives the rest. Must be idempotent: settings read back
   * from a run file pass through it again.
   */
  resolveSettings?(options: Settings): S;
  start(settings: S, seats: number, deal?: Deal): T;
  /** A few words, such as `omok, renju, 15x15`. */
  title(settings: S): string;
  /** What a seat is called, if it has a name such as `black`. */
  seatName?(seat: number): string;
  /** The lines that tell the game so far to a person. `players` are printable already. */
  transcript(state: T, players: readonly string[], style: TextStyle): string[];
  /** What a seat sees, as named lists of words, for a program on the line protocol. */
  facts?(state: T, seat: number): Record<string, readonly (string | number)[]>;
  /** Splits a written list of moves, if spaces, commas and slashes are not the whole story. */
  splitMoves?(text: string, settings: S): string[];
  /** Where a tournament's openings come from when it is given none: round to moves. */
  openings?(settings: S, seed: string): Promise<(round: number) => readonly Move[]>;
}
