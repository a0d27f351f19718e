import type { BotModule } from "../../lib/core/bot.ts";
import { type BingoSettings, type BingoView, tablesFor } from "../../lib/games/bingo/state.ts";

/** Takes a win, or else calls the cell that does most for its own fullest lines. */
export default (({ settings, rng }) => ({
  move(view) {
    const { card } = view;
    const called = new Set(view.called);
    const worth = card.map(() => 0);
    const completes = card.map(() => 0);
    let complete = 0;
    for (const { cells } of tablesFor(settings).lines) {
      const open = cells.filter((cell) => !called.has(card[cell]));
      if (open.length === 0) complete++;
      for (const cell of open) {
        worth[cell] += 2 ** (cells.length - open.length);
        if (open.length === 1) completes[cell]++;
      }
    }
    const wins = card.filter((_, cell) => complete + completes[cell] >= settings.lines);
    const best = Math.max(...worth);
    return rng.pick(wins.length > 0 ? wins : card.filter((_, cell) => worth[cell] === best));
  },
})) satisfies BotModule<BingoView, BingoSettings>;
