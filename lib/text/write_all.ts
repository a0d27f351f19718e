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
/** Short text is encoded here, as a new array costs more than writing it does. */
const scratch = new Uint8Array(1 << 10);

function encoded(text: string): Uint8Array {
  if (3 * text.length > scratch.length) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

type Target = Pick<Deno.FsFile, "writeSync">;

/** Writes every byte, however few the system takes at a time. */
export function writeAll(target: Target, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? encoded(data) : data;
  for (let written = 0; written < bytes.length;) {
    written += whenReady(() => target.writeSync(written === 0 ? bytes : bytes.subarray(written)));
  }
}
