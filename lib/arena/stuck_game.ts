import { withOccasion } from "../core/game_error.ts";
import { CallWatcher } from "../games/module/calls.ts";
import type { ModuleGame } from "../games/module/game.ts";
import { ModulePosition } from "../games/module/position.ts";
import type { Plan } from "./plan.ts";

/** Gives a function to call now and then. It gives the error, once a worker is stuck in its game. */
export function stuckGameCheck({ rules, seed }: Plan, notes: Float64Array): () => unknown {
  const watcher = new CallWatcher(notes);
  const setup = { ...(rules.game as ModuleGame).loaded, settings: rules.settings, seats: 0 };
  return () => {
    const stuck = watcher.stuck();
    if (!stuck) return undefined;
    const error = ModulePosition.neverReturned(setup, stuck.name, stuck.moves);
    return withOccasion(error, seed, `game ${stuck.index}`);
  };
}
