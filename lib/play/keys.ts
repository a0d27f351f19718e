import { EXIT, STOP_SIGNALS } from "../command/exit_codes.ts";

const CTRL_C = "\x03", CTRL_D = "\x04";
// deno-lint-ignore no-control-regex
const KEY = /\x1b(?:\[[\d;]*[@-~]|O[A-Z])|\r\n|[^]/gu;
// deno-lint-ignore no-control-regex
const UNFINISHED_KEY = /\x1b(?:\[[\d;]*|O)?$/;

const decoder = new TextDecoder();
const unread: string[] = [];
let unfinished = "";

/**
 * The terminal's keys, one by one. It is in raw mode only while one of these is open, so a signal
 * or a crash while a bot thinks finds nothing to restore.
 */
export class Keys implements Disposable {
  readonly #listeners = STOP_SIGNALS.map((signal) =>
    [signal, () => Deno.exit(EXIT[signal])] as const
  );
  readonly #restore: () => void;

  /** `beforeExit` moves the cursor out of the way, if the program ends while this is open. */
  constructor(beforeExit: () => void) {
    this.#restore = () => {
      try {
        Deno.stdin.setRaw(false);
        beforeExit();
      } catch {
        // The terminal has been closed.
      }
    };
    addEventListener("unload", this.#restore);
    for (const [signal, listener] of this.#listeners) Deno.addSignalListener(signal, listener);
    Deno.stdin.setRaw(true);
  }

  /** A character or an escape sequence. Undefined at the end of input. */
  async next(): Promise<string | undefined> {
    const buffer = new Uint8Array(256);
    while (unread.length === 0) {
      const count = await Deno.stdin.read(buffer);
      if (count === null) return undefined;
      const text = unfinished + decoder.decode(buffer.subarray(0, count), { stream: true });
      unfinished = UNFINISHED_KEY.exec(text)?.[0] ?? "";
      unread.push(...text.slice(0, text.length - unfinished.length).match(KEY) ?? []);
    }
    const key = unread.shift();
    if (key === CTRL_C) Deno.exit(EXIT.SIGINT);
    return key === CTRL_D ? undefined : key;
  }

  [Symbol.dispose](): void {
    Deno.stdin.setRaw(false);
    for (const [signal, listener] of this.#listeners) Deno.removeSignalListener(signal, listener);
    removeEventListener("unload", this.#restore);
  }
}
