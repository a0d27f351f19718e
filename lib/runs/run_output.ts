import { isFile } from "../text/file_problem.ts";
import { Output } from "../text/output.ts";
import { lockRunFile } from "./run_lock.ts";

const HEADER_START = '{"type":"run"';

/** The start of the plain file at `path`, or undefined if there is none. */
function firstBytes(path: string): string | undefined {
  try {
    if (!isFile(path)) return undefined;
    using file = Deno.openSync(path);
    const bytes = new Uint8Array(HEADER_START.length);
    return new TextDecoder().decode(bytes.subarray(0, file.readSync(bytes) ?? 0));
  } catch {
    // Opening it to write will say what is wrong.
    return undefined;
  }
}

/** How many bytes writing to `path` would lose. */
export function sizeOf(path = "-"): number {
  return path !== "-" && isFile(path) ? Deno.statSync(path).size : 0;
}

/** Whether the file begins as our run files do, even if it was cut off within those first bytes. */
export function startsLikeRun(path: string): boolean {
  const start = firstBytes(path);
  return !!start && HEADER_START.startsWith(start.replace(/\0+$/, ""));
}

/** Writes a run file: each batch goes to the system at once, so a killed run loses only a line. */
export class RunOutput extends Output {
  readonly #lock?: Disposable;

  constructor(path?: string, lock = lockRunFile(path)) {
    super(path);
    this.#lock = lock;
  }

  save(text: string): void {
    this.write(text);
    this.flush();
  }

  override [Symbol.dispose](): void {
    using _lock = this.#lock;
    super[Symbol.dispose]();
  }
}
