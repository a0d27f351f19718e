import { existsSync } from "node:fs";
import { InputError } from "../core/input_error.ts";
import { fileProblem, isFile, isFolder } from "./file_problem.ts";
import { writeAll } from "./write_all.ts";

const FLUSH_CHARACTERS = 1 << 16;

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

  /** Call this before writing a format that is not text. */
  refuseTerminal(format: string): void {
    if (!this.isTerminal) return;
    throw new InputError(`${format} cannot be shown on a terminal. Send it to a file`);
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

/** Refuses a path that cannot be written, before the work whose result would be lost. */
export function checkWritable(path = "-"): void {
  // Opening a pipe or a device twice is not the same as opening it once.
  if (path === "-" || existsSync(path) && !isFile(path) && !isFolder(path)) return;
  const isNew = !existsSync(path);
  new Output(path, { create: true })[Symbol.dispose]();
  if (isNew) Deno.removeSync(Deno.realPathSync(path));
}
