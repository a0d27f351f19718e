import type { BotModule } from "../../lib/core/bot.ts";
import type { ThirtyOneSettings, ThirtyOneView } from "../../lib/games/thirty_one/state.ts";

/** The classroom computer: it draws first and stops at the target, so its last move is not even. */
export default (({ settings, rng }) => ({
  move: (view) => Math.min(1 + rng.int(settings.maxStep), settings.target - view.count),
})) satisfies BotModule<ThirtyOneView, ThirtyOneSettings>;
