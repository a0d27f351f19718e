import type { BotModule } from "../../lib/core/bot.ts";
import type { ThirtyOneSettings, ThirtyOneView } from "../../lib/games/thirty_one/state.ts";

/** Draws a step, then cuts it short at the target. So near the end, not all moves are equally likely. */
export default (({ settings, rng }) => ({
  move: (view) => Math.min(1 + rng.int(settings.maxStep), settings.target - view.count),
})) satisfies BotModule<ThirtyOneView, ThirtyOneSettings>;
