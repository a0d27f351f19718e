/** A judge's thread. `WorkerJudge` is the other end. */

import { packError } from "../arena/worker_messages.ts";
import { deepFreeze } from "../core/deep_freeze.ts";
import { reopenGame } from "../game_files/load_game.ts";
import { LocalJudge } from "./judges/mod.ts";
import type { FromWorker, ToWorker } from "./pool.ts";

const port = self as unknown as {
  postMessage(message: FromWorker): void;
  onmessage(event: MessageEvent<ToWorker>): void;
};
const runner = new LocalJudge();

port.onmessage = async ({ data: { game, name, settings, ...task } }) => {
  try {
    const rules = { game: await reopenGame(name), settings: deepFreeze(settings) };
    port.postMessage({ judgement: await runner.judge({ ...task, game: { ...game, rules } }) });
  } catch (error) {
    port.postMessage({ failure: packError(error) });
  }
};
