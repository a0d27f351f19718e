import type { Settings } from "../core/options.ts";
import type { ChildEvent } from "../players/process/children.ts";
import type { Batch, RunnerOptions } from "./game_runner.ts";
import type { Plan } from "./plan.ts";

/** A game's functions cannot be sent to a thread, so its name is sent instead. */
export type SentPlan = Omit<Plan, "rules"> & { readonly game: string; readonly settings: Settings };

export type ToWorker =
  | { readonly plan: SentPlan; readonly options: RunnerOptions; readonly heartbeat: Int32Array }
  | { readonly position: number; readonly maxGames: number }
  | { readonly overMemory: number }
  | { readonly close: true };

export type FromWorker =
  | { readonly batch: Batch }
  | { readonly child: ChildEvent }
  | { readonly failure: Error }
  | { readonly closed: true };
