import type { BotModule } from "../lib/core/bot.ts";

const random: BotModule = ({ rng }) => ({ move: (view) => view.randomMove(rng) });

export default random;
