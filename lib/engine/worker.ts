/** An engine's thread. `WorkerEngine` is the other end. */

import { GomocupEngine } from "./gomocup_engine.ts";
import type { FromEngineWorker, ToEngineWorker } from "./worker_engine.ts";

const port = self as unknown as {
  postMessage(message: FromEngineWorker): void;
  onmessage(event: MessageEvent<ToEngineWorker>): void;
};
let engine: GomocupEngine;

port.onmessage = ({ data }) => {
  if ("options" in data) {
    engine = new GomocupEngine({ ...data.options, send: (line) => port.postMessage({ line }) });
  } else {
    engine.receive(data.lines)
      .then(() => port.postMessage({}), (failure) => port.postMessage({ failure }));
  }
};
