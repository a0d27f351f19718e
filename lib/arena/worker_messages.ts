import type { ChildEvent } from "../players/process/children.ts";
import type { Batch, RunnerOptions } from "./game_runner.ts";
import type { Plan } from "./plan.ts";

export type ToWorker =
  | { readonly plan: Plan; readonly options: RunnerOptions; readonly heartbeat: Int32Array }
  | { readonly position: number; readonly most: number }
  | { readonly overMemory: number }
  | { readonly close: true };

export type FromWorker =
  | { readonly batch: Batch }
  | { readonly child: ChildEvent }
  | { readonly failure: Error }
  | { readonly closed: true };
