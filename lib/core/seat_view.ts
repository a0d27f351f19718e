import type { Move, State, View } from "./game.ts";
import type { Rng } from "./rng.ts";

/** The part of a view that all games share. It keeps the referee's state out of a bot's reach. */
export class SeatView implements View {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  get toMove(): number {
    return this.#state.toMove;
  }

  get history(): readonly Move[] {
    return this.#state.history;
  }

  legalMoves(): readonly Move[] {
    return this.#state.legalMoves();
  }

  randomMove(rng: Rng): Move {
    return this.#state.randomMove(rng);
  }

  format(move: Move): string {
    return this.#state.format(move);
  }

  parse(text: string): Move {
    return this.#state.parse(text);
  }
}
