import type { BotModule, ThirtyOneSettings, ThirtyOneView } from "hanpan";

/** Tries to end its turn a whole number of rounds short of the number that decides. */
const bot: BotModule<ThirtyOneView, ThirtyOneSettings> = ({ settings, rng }) => ({
  move(view) {
    const goal = settings.lastWins ? settings.target : settings.target - 1;
    return (goal - view.count) % (settings.maxStep + 1) || view.randomMove(rng);
  },
});

export default bot;
