/** `master` with each of the search's parameters as an option, for `hanpan tune`. */

import type { BotModule } from "../../../../lib/core/bot.ts";
import type { View } from "../../../../lib/core/game.ts";
import type { OmokSettings } from "../../../../lib/games/omok/rules.ts";
import master from "../mod.ts";
import { parameters } from "../parameters.ts";

const DEFAULTS = { ...parameters };

const tunable: BotModule<View, OmokSettings> = async (setup) => {
  const own = { ...DEFAULTS };
  for (const [name, value] of Object.entries(setup.options)) {
    if (!Object.hasOwn(own, name)) throw new Error(`parameters.ts has no "${name}"`);
    own[name as keyof typeof own] = Math.round(Number(value));
  }
  const bot = await master({ ...setup, options: {} });
  return {
    move(view, limits) {
      // The other seat may share this copy of the engine, even as the built-in `master`.
      Object.assign(parameters, own);
      try {
        return bot.move(view, limits);
      } finally {
        Object.assign(parameters, DEFAULTS);
      }
    },
  };
};

export default tunable;
