/** A runner's thread. `WorkerRunner` is the other end. */

import { findGame } from "../games/registry.ts";
import { childOverMemory, reportChildrenTo } from "../players/process/children.ts";
import { Heartbeat } from "../players/module/heartbeat.ts";
import { LocalRunner } from "./game_runner.ts";
import { type FromWorker, packError, type ToWorker } from "./worker_messages.ts";

const port = self as unknown as {
  postMessage(message: FromWorker): void;
  onmessage(event: MessageEvent<ToWorker>): void;
};
let runner: LocalRunner;

async function serve(message: ToWorker): Promise<void> {
  if ("plan" in message) {
    Heartbeat.own = new Heartbeat(message.heartbeat);
    if (message.plan.trust) Heartbeat.own.keepBeating();
    const { game, settings, ...rest } = message.plan;
    const rules = { game: findGame(game), settings: Object.freeze(settings) };
    runner = new LocalRunner({ ...rest, rules, warn() {} }, message.options);
  } else if ("position" in message) {
    port.postMessage({ batch: await runner.play(message.position, message.maxGames) });
  } else if ("overMemory" in message) {
    childOverMemory(message.overMemory);
  } else {
    await runner.close();
    port.postMessage({ closed: true });
  }
}

reportChildrenTo((child) => port.postMessage({ child }));
port.onmessage = ({ data }) =>
  serve(data).catch((error) => port.postMessage({ failure: packError(error) }));
