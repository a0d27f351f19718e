import type { GameFile } from "../core/game.ts";
import { InputError, type Place } from "../core/input_error.ts";
import type { Settings } from "../core/options.ts";
import { type Resource, ResourceError, shortageOf } from "../core/resource_error.ts";
import type { ChildEvent } from "../players/process/children.ts";
import type { Batch, RunnerOptions } from "./game_runner.ts";
import type { Plan } from "./plan.ts";
import type { Work } from "./work_queue.ts";

/** Functions cannot be sent to a thread, so a game goes by its name or its file. */
export type SentPlan = Omit<Plan, "rules" | "warn"> & {
  readonly game: string | GameFile;
  readonly settings: Settings;
};

export type ToWorker =
  | { readonly plan: SentPlan; readonly options: RunnerOptions; readonly heartbeat: Int32Array }
  | { readonly work: Work }
  | { readonly overMemory: number }
  | { readonly close: true };

export type FromWorker =
  | { readonly batch: Batch }
  | { readonly gameCalls: Float64Array }
  | { readonly child: ChildEvent }
  | { readonly failure: SentError }
  | { readonly closed: true };

/** An error loses its class on the way between threads, and the class decides the exit code. */
export type SentError =
  | { readonly problem: string; readonly place: Place }
  | { readonly resource: Resource }
  | { readonly other: unknown };

export function packError(error: unknown): SentError {
  const resource = shortageOf(error)?.resource;
  if (!(error instanceof InputError)) return resource ? { resource } : { other: error };
  return { problem: error.problem, place: { file: error.file, line: error.line } };
}

export function unpackError(sent: SentError): unknown {
  if ("problem" in sent) return new InputError(sent.problem, sent.place);
  return "resource" in sent ? new ResourceError(sent.resource) : sent.other;
}
