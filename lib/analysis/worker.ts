/** A judge's thread. `WorkerJudge` is the other end. */

import { packError } from "../arena/worker_messages.ts";
import { findGame } from "../games/registry.ts";
import { LocalJudge } from "./judges/mod.ts";
import type { FromWorker, ToWorker } from "./pool.ts";

const port = self as unknown as {
  postMessage(message: FromWorker): void;
  onmessage(event: MessageEvent<ToWorker>): void;
};
const runner = new LocalJudge();

port.onmessage = async ({ data: { game, name, settings, ...task } }) => {
  try {
    const rules = { game: findGame(name), settings: Object.freeze(settings) };
    port.postMessage({ judgement: await runner.judge({ ...task, game: { ...game, rules } }) });
  } catch (error) {
    port.postMessage({ failure: packError(error) });
  }
};
