/** What a person is shown of each game. A game module gets the plain view. */

import type { Move, State, TextStyle } from "../core/game.ts";
import { InputError } from "../core/input_error.ts";
import { type Phrase, verbatim, withParticle } from "../core/phrase.ts";
import type { Rules } from "../core/rules.ts";
import { clip, printable, quote } from "../core/wording.ts";
import { GameError } from "../core/game_error.ts";

export interface GameView {
  /** The rules in a line or two, and how a move is typed. */
  readonly intro: readonly Phrase[];
  /** The default opponent, and the bot that gives hints if one can. */
  readonly opponent: string;
  readonly adviser?: string;
  seatName?(seat: number): Phrase;
  /** The position as `seat` may see it or, with no seat, as it is at the end. */
  picture(state: State, names: readonly Phrase[], style: TextStyle, seat?: number): Phrase[];
  question(state: State): Phrase;
  /** The move that was typed, or why it cannot be played. */
  read(state: State, text: string): Move | Phrase;
  /** A move that is about to be played, as others hear of it. */
  announce(state: State, move: Move): string;
}

/** The move that `text` names, if any. A mistake in the game itself is no bad move. */
export function tryParse(state: State, text: string): Move | undefined {
  try {
    return state.parse(text);
  } catch (error) {
    if (error instanceof InputError && !(error instanceof GameError)) return undefined;
    throw error;
  }
}

const MOVES_LISTED = 40;

function legalList(state: State): string {
  const moves = state.legalMoves();
  const shown = moves.slice(0, MOVES_LISTED).map((move) => printable(clip(state.format(move), 40)));
  return [...shown, ...moves.length > shown.length ? ["..."] : []].join(", ");
}

export function plainView({ game, settings }: Rules): GameView {
  return {
    intro: [verbatim(printable(game.title(settings)))],
    opponent: game.hides ? "random" : "mcts",
    adviser: game.hides ? undefined : "mcts",
    picture(state, _names, _style, seat) {
      const board = (game.board?.(state, seat) ?? []).map(verbatim);
      if (state.result) return board;
      const moves = legalList(state);
      return [...board, { en: `Moves: ${moves}`, ko: `둘 수 있는 수: ${moves}` }];
    },
    question: () => ({ en: "Move?", ko: "어떤 수를 둘까요?" }),
    read(state, text) {
      const move = tryParse(state, text);
      if (move !== undefined && state.refusal(move) === undefined) return move;
      return {
        en: `${quote(text)} cannot be played now. Choose from ${legalList(state)}.`,
        ko: `${withParticle(quote(text), "은/는")} 지금 둘 수 없습니다. ` +
          `둘 수 있는 수: ${legalList(state)}`,
      };
    },
    announce: (state, move) => printable(state.format(move)),
  };
}
