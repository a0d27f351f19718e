import { InputError } from "../core/input_error.ts";
import { decoderFor, detectEncoding } from "../text/decode.ts";
import type { Encoding } from "../text/encodings.ts";

const MAX_LINE_LENGTH = 1 << 16;

/** Where a person reads and types. */
export interface Terminal {
  write(text: string): void;
  /** Shows the prompt and gives the next line, or undefined at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
}

/** Standard input, a line at a time and as soon as each comes, so a program can play too. */
export async function* standardInputLines(encoding?: Encoding): AsyncGenerator<string> {
  const buffer = new Uint8Array(MAX_LINE_LENGTH);
  let decoder = encoding && decoderFor(encoding, false);
  let rest = "", afterReturn = false;
  for (let count; (count = await Deno.stdin.read(buffer)) !== null;) {
    const bytes = buffer.subarray(0, count);
    // Plain ASCII says nothing about the encoding of what may follow.
    if (bytes.some((byte) => byte === 0 || byte > 0x7f)) {
      decoder ??= decoderFor(detectEncoding(bytes, true), false);
    }
    const text = (decoder ?? decoderFor("utf-8")).decode(bytes, { stream: true });
    const lines = (rest + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n?|\n/);
    afterReturn = text.endsWith("\r");
    rest = lines.pop()!;
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) {
      throw new InputError("found a line of over 64 KiB, where a move is wanted");
    }
  }
  if (rest !== "") yield rest;
}
