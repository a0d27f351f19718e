import type { BotModule, Move, OmokView, Position } from "hanpan";

/** Whether the side to move wins by playing `move`. */
function wins(position: Position, move: Move): boolean {
  const seat = position.toMove;
  position.play(move);
  const hasWon = position.result?.scores[seat] === 1;
  position.undo();
  return hasWon;
}

function neighbours(view: OmokView, move: Move, seat: number): number {
  const [x, y] = [move % view.size, Math.floor(move / view.size)];
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => view.at(x + dx, y + dy)));
  return around.filter((stone) => stone === seat).length;
}

/** Takes a win. Otherwise plays beside its own stones, unless that lets the opponent win. */
const bot: BotModule<OmokView> = ({ seat, rng }) => ({
  move(view) {
    const position = view.fork();
    const moves = rng.shuffled(view.legalMoves());
    const win = moves.find((move) => wins(position, move));
    if (win !== undefined) return win;

    moves.sort((a, b) => neighbours(view, b, seat) - neighbours(view, a, seat));
    return moves.find((move) => {
      position.play(move);
      const isSafe = !position.legalMoves().some((reply) => wins(position, reply));
      position.undo();
      return isSafe;
    }) ?? moves[0];
  },
});

export default bot;
