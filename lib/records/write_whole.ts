import { Output } from "../text/output.ts";
import { joined, MIB } from "../text/read_file.ts";
import { Scratch } from "../text/scratch.ts";

const MAX_HELD = MIB;

function writeTo(path: string | undefined, pieces: Iterable<string | Uint8Array>): void {
  using output = new Output(path);
  for (const piece of pieces) output.write(piece);
}

/**
 * Writes `pieces` to a file only once all of them have been made, so that bad input late in a record
 * leaves the file as it was. Long output to standard output is written as it comes.
 */
export function writeWhole(pieces: IteratorObject<string>, path?: string): void {
  const held: string[] = [];
  for (let length = 0; length < MAX_HELD;) {
    const { done, value } = pieces.next();
    if (done) return writeTo(path, held);
    held.push(value);
    length += value.length;
  }
  if (path === undefined || path === "-") return writeTo(path, joined(held, pieces));
  using scratch = new Scratch();
  writeTo(path, scratch.keep(joined(held, pieces))());
}
