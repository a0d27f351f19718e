import { isFile } from "../text/file_problem.ts";
import { Output } from "../text/output.ts";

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

/** Whether writing to `path` would lose anything. */
export function holdsData(path: string | undefined): boolean {
  return path !== undefined && path !== "-" && (firstBytes(path) ?? "") !== "";
}

/** Whether the file begins as our run files do, even if it was cut off within those first bytes. */
export function startsLikeRun(path: string): boolean {
  const start = firstBytes(path);
  return !!start && HEADER_START.startsWith(start);
}

/** Writes a run file: each batch goes to the system at once, so a killed run loses only a line. */
export class RunOutput extends Output {
  save(text: string): void {
    this.write(text);
    this.flush();
  }
}
