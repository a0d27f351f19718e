// Game records come in every legacy encoding, and no move depends on which. But in GBK, Big5 and
// Shift JIS a character's second byte may be `\` or `]`, so the wrong choice can swallow a move.
import { isUtf8 } from "node:buffer";
import { guessEncoding } from "../text/decode.ts";
import type { Encoding } from "../text/encodings.ts";
import { type Line, textLines } from "../text/lines.ts";
import { CHUNK_BYTES, peekChunk } from "../text/read_file.ts";

/** jschardet's names, and TextDecoder's. */
const LABELS = new Map([
  ["cp949", "euc-kr"],
  ["gb18030", "gb18030"],
  ["big5", "big5"],
  ["cp932", "shift_jis"],
  ["windows-1252", "windows-1252"],
  ["windows-1251", "windows-1251"],
]);
/** An SGF value that has swallowed no other, and that is followed by what may follow one. */
const WHOLE_VALUE = /\[(?:[^\\[\]]|\\[^]){0,10000}\](?=\s*(?:[[;()]|\w+\[|$))/g;
const NEWLINE = 0x0a, SEMICOLON = 0x3b;

/** The encoding that SGF's `CA` names, if the bytes fit it. Latin-1 fits anything, so says nothing. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const label = /CA\[([\w-]+)\]/.exec(Buffer.from(bytes).toString("latin1"))?.[1] ?? "";
  try {
    const decoder = new TextDecoder(label, { fatal: true });
    decoder.decode(bytes);
    return /^(windows-1252|utf-16)/.test(decoder.encoding) ? undefined : decoder.encoding;
  } catch {
    return undefined;
  }
}

/** Lines that are UTF-8 stay so, since joined files may differ in their encodings. */
function decodeLines(bytes: Uint8Array, label: string): string {
  const [legacy, utf8] = [new TextDecoder(label), new TextDecoder()];
  let text = "";
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const line = bytes.subarray(start, end);
    text += (isUtf8(line) ? utf8 : legacy).decode(line);
  }
  return text;
}

/** Decodes in the likeliest of the encodings that leave the most SGF values whole. */
function asUtf8(bytes: Uint8Array): Uint8Array {
  if (isUtf8(bytes)) return bytes;
  const guess = guessEncoding(bytes, [...LABELS.keys()])?.toLowerCase() ?? "";
  const labels = [declaredEncoding(bytes), LABELS.get(guess), ...LABELS.values()];
  const texts = [...new Set(labels)].flatMap((label) => label ? decodeLines(bytes, label) : []);
  const counts = texts.map((text) => text.match(WHOLE_VALUE)?.length ?? 0);
  return new TextEncoder().encode(texts[counts.indexOf(Math.max(...counts))]);
}

function* transcoded(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
  let rest: Uint8Array = new Uint8Array(0);
  for (const chunk of chunks) {
    const bytes = Buffer.concat([rest, chunk]);
    // Neither of these bytes is ever part of a longer character.
    const end = Math.max(bytes.lastIndexOf(NEWLINE), bytes.lastIndexOf(SEMICOLON)) + 1;
    const cut = end > 0 && chunk.length >= CHUNK_BYTES ? end : bytes.length;
    yield asUtf8(bytes.subarray(0, cut));
    rest = bytes.subarray(cut);
  }
  yield asUtf8(rest);
}

/** The lines of a file of records. A run file, or one whose encoding is named, is read strictly. */
export function* recordLines(path: string, encoding?: Encoding): Generator<Line> {
  const [first, chunks] = peekChunk(path);
  if (!first) return;
  const isRunFile = /^\s*\{/.test(new TextDecoder().decode(first.subarray(0, 100)));
  // Zeros mean UTF-16, or no text at all.
  if (encoding || isRunFile || first.includes(0)) yield* textLines(chunks, encoding);
  else yield* textLines(transcoded(chunks), "utf-8");
}
