import type { Bot } from "../core/bot.ts";
import type { State } from "../core/game.ts";
import type { Swap2Answer } from "../core/swap2.ts";
import { checkSwap2Answer } from "../games/omok/swap2.ts";
import { checkMove } from "./check_move.ts";
import type { Clock } from "./clock.ts";

/**
 * Asks a bot for its part in the swap2 exchange, on its clock, and plays its points on `state`.
 * Gives undefined if it has no answer of its own. After a Fault, `state` is as it was.
 */
export async function askSwap2(
  bot: Bot,
  state: State,
  clock: Clock,
): Promise<Swap2Answer | undefined> {
  if (!bot.swap2) return undefined;
  const stones = state.moveCount;
  const answer = await bot.swap2(state.view(state.toMove), clock.start());
  clock.stop();
  if (answer === undefined) return undefined;
  checkSwap2Answer(stones, answer);
  try {
    for (const move of answer === "swap" ? [] : answer) {
      checkMove(state, move);
      state.play(move);
    }
  } catch (error) {
    while (state.moveCount > stones) state.undo();
    throw error;
  }
  return answer;
}
