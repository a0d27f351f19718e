import type { BotModule, ThirtyOneSettings, ThirtyOneView } from "hanpan";
import { bestStep } from "./steps.ts";

const bot: BotModule<ThirtyOneView, ThirtyOneSettings> = ({ settings, options, rng }) => ({
  move: (view) =>
    Math.random() < Number(options.slip ?? 0)
      ? rng.pick(view.legalMoves())
      : bestStep(view.count, settings.target, settings.maxStep) || view.randomMove(rng),
});
export default bot;
