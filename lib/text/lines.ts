import { InputError } from "../core/input_error.ts";
import { decoderFor, detectEncoding } from "./decode.ts";
import type { Encoding } from "./encodings.ts";
import { MIB } from "./read_file.ts";

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly line: number;
  /** False for a last line with no line end, which may have been cut short. */
  readonly ended: boolean;
}

const MAX_LINE_LENGTH = 16 * MIB;

/** A power cut can leave a file ending in NULs, which say nothing about its encoding. */
function beforeNulTail(chunk: Uint8Array): Uint8Array {
  const start = chunk.indexOf(0);
  const isTail = start >= 0 && chunk.subarray(start).every((byte) => byte === 0 || byte === 10);
  return isTail ? chunk.subarray(0, start) : chunk;
}

/** The lines of a file of any size, in constant memory. Its first piece decides the encoding. */
export function* textLines(chunks: Iterable<Uint8Array>, encoding?: Encoding): Generator<Line> {
  let decoder: TextDecoder | undefined;
  let [rest, line, afterReturn] = ["", 1, false];
  for (const chunk of chunks) {
    decoder ??= decoderFor(encoding ?? detectEncoding(beforeNulTail(chunk), true));
    let text: string;
    try {
      const head = decoder.encoding === "utf-8" ? beforeNulTail(chunk) : chunk;
      text = decoder.decode(head, { stream: true });
      if (head.length < chunk.length) {
        // The NULs may begin in the middle of a character, which is dropped.
        decoder = decoderFor("utf-8");
        text += decoder.decode(chunk.subarray(head.length));
      }
    } catch {
      throw new InputError(`bytes here or soon after are not ${decoder.encoding} text`, { line });
    }
    const pieces = (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    pieces[0] = rest + pieces[0];
    rest = pieces.pop()!;
    for (const piece of pieces) yield { text: piece, line: line++, ended: true };
    if (rest.length > MAX_LINE_LENGTH) {
      throw new InputError(`the line is longer than the limit of ${MAX_LINE_LENGTH / MIB} MiB`, {
        line,
      });
    }
  }
  if (rest !== "") yield { text: rest, line, ended: false };
}
