import type { BotModule, Setup } from "../lib/core/bot.ts";
import { Fault } from "../lib/core/fault.ts";
import { GameError } from "../lib/core/game_error.ts";
import { InputError, messageOf } from "../lib/core/input_error.ts";
import { plural } from "../lib/core/wording.ts";

function movesOf({ moves = "" }: Setup["options"]): string[] {
  return String(moves).split("/").filter((move) => move !== "");
}

export function checkScript(options: Setup["options"]): void {
  if (movesOf(options).length === 0) {
    throw new InputError("script needs its moves, as in script:moves=h8/i9 or script:moves=2/3");
  }
}

const script: BotModule = ({ options }) => {
  const moves = movesOf(options);
  let played = 0;
  return {
    move(view) {
      if (played === moves.length) {
        throw new Fault("illegal", `its script ran out after ${plural(played, "move")}`);
      }
      try {
        return view.parse(moves[played++]);
      } catch (error) {
        if (error instanceof GameError) throw error;
        throw new Fault("illegal", messageOf(error));
      }
    },
  };
};

export default script;
