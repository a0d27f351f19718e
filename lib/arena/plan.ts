import type { Move } from "../core/game.ts";
import { RUN_FILE_VERSION, type RunHeader } from "../core/record.ts";
import { VERSION } from "../core/version.ts";
import type { Entrant } from "../players/entry/entrant.ts";
import type { RunContext } from "../players/player.ts";
import { snakeCaseKeys } from "../runs/run_file.ts";

/** A run's options, checked and resolved. Nothing below the edge checks them again. */
export interface Plan extends RunContext {
  readonly schedule: NonNullable<RunHeader["schedule"]>;
  /** For each pairing. */
  readonly games: number;
  readonly entrants: readonly Entrant[];
  /** Used in order, one a round. Without them a tournament takes the game's own. */
  readonly openings?: readonly (readonly Move[])[];
  readonly shard?: RunHeader["shard"];
  readonly jobs: number;
  readonly fresh?: boolean;
  readonly botRoot?: string;
  /** The folder for conversation logs. */
  readonly log?: string;
}

export function runsInChild({ source }: Entrant, { trust }: Plan): boolean {
  return source.kind === "exec" || source.kind === "module" && !trust;
}

/** The header holds what decides the games, and so neither `--jobs` nor `--trust`. */
export function headerOf(plan: Plan): RunHeader {
  return {
    type: "run",
    version: RUN_FILE_VERSION,
    game: plan.rules.game.name,
    seed: plan.seed,
    hanpan: VERSION,
    schedule: plan.schedule,
    games: plan.games,
    settings: snakeCaseKeys(plan.rules.settings),
    players: plan.entrants.map(({ name, text, hash, limits }) => ({
      name,
      bot: text,
      hash,
      limits: Object.keys(limits).length > 0 ? snakeCaseKeys(limits) : undefined,
    })),
    fresh: plan.fresh || undefined,
  };
}
