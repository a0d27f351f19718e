import type { BotModule } from "../../lib/core/bot.ts";
import type { Move } from "../../lib/core/game.ts";
import { Board, DIRECTIONS } from "../../lib/games/omok/board.ts";
import { banAt } from "../../lib/games/omok/forbidden.ts";
import type { OmokSettings } from "../../lib/games/omok/rules.ts";
import { completionsIn, foursIn, REACH, STRAIGHT_FOUR, WINS } from "../../lib/games/omok/shapes.ts";
import type { OmokView } from "../../lib/games/omok/state.ts";

/** What a stone makes, most urgent first: its worth to play, and its worth to deny. */
const WORTH = {
  five: [1e12, 1e11],
  // A straight four or two fours. Denying one is what blocks an open three.
  unstoppable: [1e10, 1e9],
  fourAndThree: [1e8, 1e7],
  twoThrees: [1e6, 1e5],
  three: [300, 200],
  /** By how many stones it joins in a stretch of five with no opposing stone. */
  stretch: [[1, 8, 40, 100, 100], [0, 6, 30, 80, 80]],
} as const;

const STONES_IN = Array.from({ length: 32 }, (_, bits) => bits.toString(2).split("1").length - 1);

/** The worth of a stone of `colour` at `move`. `role` is 0 for our own and 1 for the opponent's. */
function worthOf(board: Board, move: Move, colour: number, role: 0 | 1): number {
  let made = 0, fours = 0, threes = 0, worth = 0;
  for (let direction = 0; direction < DIRECTIONS.length; direction++) {
    const shape = board.shape(move, direction, colour);
    made |= shape;
    fours += foursIn(shape);
    if (completionsIn(shape) !== 0) threes++;
    const own = board.window(move, direction, colour);
    const blocked = board.window(move, direction, colour ^ 1);
    for (let start = 1; start <= REACH; start++) {
      if ((blocked >> start & 31) === 0) worth += WORTH.stretch[role][STONES_IN[own >> start & 31]];
    }
  }
  if (made === 0) return worth;
  if (banAt(board, move, colour)) return 0;
  if (made & WINS) return worth + WORTH.five[role];
  if (made & STRAIGHT_FOUR || fours > 1) return worth + WORTH.unstoppable[role];
  if (fours > 0 && threes > 0) return worth + WORTH.fourAndThree[role];
  return worth + (threes > 1 ? WORTH.twoThrees[role] : threes * WORTH.three[role]);
}

const greedy: BotModule<OmokView, OmokSettings> = ({ settings: { size, rule }, rng }) => {
  const board = new Board(size, rule);
  return {
    move(view) {
      const { history, toMove } = view;
      if (history.length === 0) return (size >> 1) * (size + 1);
      board.clear();
      history.forEach((move, turn) => board.toggle(move, turn & 1));
      let best: Move[] = [];
      let bestWorth = -1;
      for (const move of view.legalMoves()) {
        const worth = worthOf(board, move, toMove, 0) + worthOf(board, move, toMove ^ 1, 1);
        if (worth > bestWorth) [best, bestWorth] = [[], worth];
        if (worth === bestWorth) best.push(move);
      }
      return rng.pick(best);
    },
  };
};

export default greedy;
