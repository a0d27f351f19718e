const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** Retries `transfer` on a pipe that some other process has made non-blocking. */
export function whenReady<T>(transfer: () => T): T {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "EAGAIN")) throw error;
      Atomics.wait(sleeper, 0, 0, 1);
    }
  }
}

const encoder = new TextEncoder();

type Target = Pick<Deno.FsFile, "writeSync">;

/** Writes every byte, however few the system takes at a time. */
export function writeAll(target: Target, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? encoder.encode(data) : data;
  for (let written = 0; written < bytes.length;) {
    written += whenReady(() => target.writeSync(bytes.subarray(written)));
  }
}
