import { fileProblem } from "../text/file_problem.ts";
import { Output } from "../text/output.ts";
import { MIB, readChunks } from "../text/read_file.ts";
import { joined } from "./recognise.ts";

const MAX_HELD = MIB;

function writeTo(path: string | undefined, pieces: Iterable<string | Uint8Array>): void {
  using output = new Output(path);
  for (const piece of pieces) output.write(piece);
}

/**
 * Writes text whose making may yet fail on bad input, without harming what `path` holds.
 * A short text is held until it is whole. A long one goes by way of a temporary file or, to
 * standard output, as it comes.
 */
export function deliver(pieces: IteratorObject<string>, path?: string): void {
  const held: string[] = [];
  for (let length = 0; length < MAX_HELD;) {
    const { done, value } = pieces.next();
    if (done) return writeTo(path, held);
    held.push(value);
    length += value.length;
  }
  if (path === undefined || path === "-") return writeTo(path, joined(held, pieces));
  let spool: string;
  try {
    spool = Deno.makeTempFileSync({ prefix: "hanpan-" });
  } catch (error) {
    throw fileProblem(error, "write", "a temporary file");
  }
  try {
    writeTo(spool, joined(held, pieces));
    writeTo(path, readChunks(spool));
  } finally {
    Deno.removeSync(spool);
  }
}
