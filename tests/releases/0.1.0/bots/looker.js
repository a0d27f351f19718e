// Omok, by way of every part of the view: it wins if it can, and otherwise trusts a playout.
export default async ({ seat, rng }) => ({
  async move(view, limits) {
    const copy = view.fork();
    for (const move of view.legalMoves().slice(0, limits.nodes)) {
      copy.play(move);
      const wins = copy.result?.scores[seat] === 1;
      copy.undo();
      if (wins) return move;
    }
    if (view.at(3, 3) === null && view.toMove === seat) return view.parse(view.format(3 * view.size + 3));
    copy.playOut(rng);
    return copy.history[view.history.length];
  },
});
