import { fileProblem } from "../core/file_problem.ts";
import { whenReady } from "./read_file.ts";

const FLUSH_CHARACTERS = 1 << 16;
const encoder = new TextEncoder();

type Target = Pick<Deno.FsFile, "writeSync">;

/** Writes every byte, however few the system takes at a time. */
export function writeAll(target: Target, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let written = 0; written < bytes.length;) {
    written += whenReady(() => target.writeSync(bytes.subarray(written)));
  }
}

/** Buffered output to a file or standard output. Writes block, so memory stays flat. */
export class Output implements Disposable {
  readonly #file?: Deno.FsFile;
  #pending = "";

  /** No path, or `-`, is standard output. Check the input first: this empties the file. */
  constructor(path?: string, mode: Deno.OpenOptions = { create: true, truncate: true }) {
    if (path === undefined || path === "-") return;
    try {
      this.#file = Deno.openSync(path, { write: true, ...mode });
    } catch (error) {
      throw fileProblem(error, "write", path);
    }
  }

  get isTerminal(): boolean {
    return (this.#file ?? Deno.stdout).isTerminal();
  }

  /** Bytes are written before this returns, so the caller may reuse them. */
  write(data: string | Uint8Array): void {
    if (typeof data === "string") {
      this.#pending += data;
      if (this.#pending.length >= FLUSH_CHARACTERS) this.flush();
    } else {
      this.flush();
      writeAll(this.#file ?? Deno.stdout, data);
    }
  }

  lines(lines: Iterable<string>): void {
    for (const line of lines) this.write(`${line}\n`);
  }

  flush(): void {
    const text = this.#pending;
    this.#pending = "";
    writeAll(this.#file ?? Deno.stdout, text);
  }

  [Symbol.dispose](): void {
    try {
      this.flush();
    } finally {
      this.#file?.close();
    }
  }
}
