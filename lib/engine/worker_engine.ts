import type { EngineOptions } from "./gomocup_engine.ts";
import type { Engine } from "./serve.ts";

export type ToEngineWorker =
  | { readonly options: Omit<EngineOptions, "send"> }
  | { readonly lines: readonly string[] };

/** A line for the manager, or the end of the work on some lines. */
export type FromEngineWorker = { readonly line: string } | { readonly failure?: unknown };

/** An engine on a thread of its own, since a built-in bot's search holds its thread to the end. */
export class WorkerEngine implements Engine {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  #work = Promise.withResolvers<void>();

  constructor({ send, ...options }: EngineOptions) {
    this.#post({ options });
    this.#worker.onmessage = ({ data }: MessageEvent<FromEngineWorker>) => {
      try {
        if ("line" in data) send(data.line);
        else if (data.failure === undefined) this.#work.resolve();
        else throw data.failure;
      } catch (error) {
        this.#work.reject(error);
      }
    };
  }

  receive(lines: readonly string[]): Promise<void> {
    this.#work = Promise.withResolvers();
    this.#post({ lines });
    return this.#work.promise;
  }

  close(): Promise<void> {
    return Promise.resolve(this.#worker.terminate());
  }

  #post(message: ToEngineWorker): void {
    this.#worker.postMessage(message);
  }
}
