import { withOccasion } from "../core/game_error.ts";
import { CallWatcher } from "../games/module/calls.ts";
import type { ModuleGame } from "../games/module/game.ts";
import { ModulePosition } from "../games/module/position.ts";
import type { Plan } from "./plan.ts";

/** Watches a worker's calls into a game module. */
export class GameWatcher extends CallWatcher {
  readonly #plan: Plan;

  constructor(plan: Plan, notes: Float64Array) {
    super(notes);
    this.#plan = plan;
  }

  /** The error, once the worker is stuck in its game. Ask now and then. */
  error(): unknown {
    const stuck = this.stuck(), { rules: { game, settings }, seed } = this.#plan;
    if (!stuck) return undefined;
    const setup = { ...(game as ModuleGame).loaded, settings, seats: 0 };
    const error = ModulePosition.neverReturned(setup, stuck.name, stuck.moves);
    return withOccasion(error, seed, `game ${stuck.index}`);
  }
}
