import type { Move, Position, Result, State, View } from "../../core/game.ts";
import { InputError } from "../../core/input_error.ts";
import { playOutByMoves } from "../../core/play_out.ts";
import type { Rng } from "../../core/rng.ts";
import { SeatView } from "../../core/seat_view.ts";
import { quote } from "../../core/wording.ts";

export type ThirtyOneSettings = {
  readonly target: number;
  readonly maxStep: number;
  /** Whether saying the target wins, rather than loses. */
  readonly lastWins: boolean;
};

export interface ThirtyOneView extends View {
  /** The last number said; 0 at the start. */
  readonly count: number;
  /** A private copy to search on. */
  fork(): ThirtyOneView & Position;
}

export class ThirtyOneState implements State, ThirtyOneView {
  readonly settings: ThirtyOneSettings;
  readonly #seats: number;
  /** Kept at its longest, so that a restart allocates nothing. */
  #moves: Move[] = [];
  #moveCount = 0;
  #count = 0;
  #history: readonly Move[] | null = null;
  /** By the seat that said the target. */
  #results: Result[] = [];
  #view?: ThirtyOneView;

  constructor(settings: ThirtyOneSettings, seats: number) {
    this.settings = settings;
    this.#seats = seats;
  }

  get count(): number {
    return this.#count;
  }

  get toMove(): number {
    return this.#moveCount % this.#seats;
  }

  get moveCount(): number {
    return this.#moveCount;
  }

  get history(): readonly Move[] {
    return this.#history ??= Object.freeze(this.#moves.slice(0, this.#moveCount));
  }

  get result(): Result | null {
    if (this.#count < this.settings.target) return null;
    const last = (this.#moveCount - 1) % this.#seats;
    return this.#results[last] ??= this.#endedBy(last);
  }

  #endedBy(last: number): Result {
    const scores = Array.from(
      { length: this.#seats },
      (_, seat) => (seat === last) === this.settings.lastWins ? 1 : 0,
    );
    return Object.freeze({ scores: Object.freeze(scores), reason: "target" });
  }

  get #longestStep(): number {
    return Math.min(this.settings.maxStep, this.settings.target - this.#count);
  }

  legalMoves(): readonly Move[] {
    const steps: Move[] = [];
    for (let step = 1; step <= this.#longestStep; step++) steps.push(step);
    return steps;
  }

  randomMove(rng: Rng): Move {
    return 1 + rng.int(this.#longestStep);
  }

  refusal(move: Move): string | undefined {
    const longest = this.#longestStep;
    if (Number.isInteger(move) && move >= 1 && move <= longest) return undefined;
    if (longest === 0) return "the game is over";
    return longest === 1 ? "only 1 number can be said" : `only 1 to ${longest} numbers can be said`;
  }

  play(move: Move): void {
    const refusal = this.refusal(move);
    if (refusal) throw new RangeError(`Cannot play ${move}: ${refusal}`);
    this.#moves[this.#moveCount++] = move;
    this.#count += move;
    this.#history = null;
  }

  playOut(...rngs: Rng[]): number {
    return playOutByMoves(this, rngs);
  }

  undo(): void {
    if (this.#moveCount === 0) throw new RangeError("Cannot undo: no move has been played");
    this.#count -= this.#moves[--this.#moveCount];
    this.#history = null;
  }

  restart(): void {
    this.#count = this.#moveCount = 0;
    this.#history = null;
  }

  fork(): ThirtyOneState {
    const copy = new ThirtyOneState(this.settings, this.#seats);
    copy.#moves = this.#moves.slice(0, this.#moveCount);
    copy.#moveCount = this.#moveCount;
    copy.#count = this.#count;
    copy.#results = this.#results;
    return copy;
  }

  view(): ThirtyOneView {
    return this.#view ??= new ThirtyOneSeatView(this);
  }

  format(move: Move): string {
    return String(move);
  }

  parse(text: string): Move {
    if (/^\s*[+-]?\d{1,9}\s*$/.test(text)) return Number(text);
    throw new InputError(`${quote(text)} is not a move: write how many numbers are said, like 2`);
  }
}

class ThirtyOneSeatView extends SeatView implements ThirtyOneView {
  readonly #state: ThirtyOneState;

  constructor(state: ThirtyOneState) {
    super(state);
    this.#state = state;
  }

  get count(): number {
    return this.#state.count;
  }

  fork(): ThirtyOneState {
    return this.#state.fork();
  }
}
