import type { Move } from "../core/game.ts";
import type { Settings } from "../core/options.ts";
import type { RunHeader } from "../core/record.ts";
import type { Entrant } from "../players/entry/entrant.ts";

/** All that a thread needs to play any game of a run. It is plain data, but for function bots. */
export interface Plan {
  readonly game: string;
  readonly settings: Settings;
  readonly seed: string;
  readonly schedule: NonNullable<RunHeader["schedule"]>;
  /** For each pairing. */
  readonly games: number;
  readonly entrants: readonly Entrant[];
  /** Used in order, one a round. Without them a tournament takes the game's own. */
  readonly openings?: readonly (readonly Move[])[];
  readonly shard?: RunHeader["shard"];
  readonly trust?: boolean;
  readonly fresh?: boolean;
  /** The folder for conversations. */
  readonly log?: string;
}

/** Whether playing this entrant means a child process. */
export function runsInChild({ source }: Entrant, { trust }: Pick<Plan, "trust">): boolean {
  return source.kind === "exec" || source.kind === "module" && !trust;
}
