/** A runner's thread. `WorkerRunner` is the other end. */

import type { Game, GameFile } from "../core/game.ts";
import { deepFreeze } from "../core/deep_freeze.ts";
import { reopenGame } from "../game_files/load_game.ts";
import { childOverMemory, reportChildrenTo } from "../players/process/children.ts";
import { Heartbeat } from "../players/module/heartbeat.ts";
import { LocalRunner, type RunnerOptions } from "./game_runner.ts";
import { type FromWorker, packError, type SentPlan, type ToWorker } from "./worker_messages.ts";

const port = self as unknown as {
  postMessage(message: FromWorker): void;
  onmessage(event: MessageEvent<ToWorker>): void;
};
let opening: Promise<LocalRunner>;

async function openGame(game: string | GameFile): Promise<Game> {
  const loaded = await reopenGame(game);
  if (loaded.code) {
    const { leaveTimeToWatcher } = await import("../games/module/calls.ts");
    port.postMessage({ gameCalls: leaveTimeToWatcher() });
  }
  return loaded;
}

async function openRunner(sent: SentPlan, options: RunnerOptions): Promise<LocalRunner> {
  const game = await openGame(sent.game);
  const rules = { game, settings: deepFreeze(sent.settings) };
  return new LocalRunner({ ...sent, rules, warn() {} }, options);
}

async function serve(message: ToWorker): Promise<void> {
  if ("plan" in message) {
    Heartbeat.own = new Heartbeat(message.heartbeat);
    if (message.plan.trust) Heartbeat.own.keepBeating();
    await (opening = openRunner(message.plan, message.options));
  } else if ("work" in message) {
    port.postMessage({ batch: await (await opening).play(message.work) });
  } else if ("overMemory" in message) {
    childOverMemory(message.overMemory);
  } else {
    await opening.then((runner) => runner.close(), () => {});
    port.postMessage({ closed: true });
  }
}

reportChildrenTo((child) => port.postMessage({ child }));
port.onmessage = ({ data }) =>
  serve(data).catch((error) => port.postMessage({ failure: packError(error) }));
