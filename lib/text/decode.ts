import { InputError } from "../core/input_error.ts";
import { readChoice } from "../core/options.ts";

/** Our names for encodings, and TextDecoder's: its `euc-kr` is CP949, and `cp949` throws. */
const LABELS = {
  "utf-8": "utf-8",
  "utf-16le": "utf-16le",
  "utf-16be": "utf-16be",
  "cp949": "euc-kr",
  "windows-1252": "windows-1252",
} as const;

export type Encoding = keyof typeof LABELS;
export const ENCODINGS = Object.keys(LABELS) as readonly Encoding[];

const ALIASES: Readonly<Record<string, Encoding>> = {
  "utf8": "utf-8",
  "utf-16": "utf-16le",
  "utf16": "utf-16le",
  "euc-kr": "cp949",
  "cp1252": "windows-1252",
  "latin1": "windows-1252",
};

export function readEncoding(name: string): Encoding {
  const lowered = name.toLowerCase();
  return Object.hasOwn(ALIASES, lowered)
    ? ALIASES[lowered]
    : readChoice("encoding", name, ENCODINGS);
}

function startsWith(bytes: Uint8Array, ...signature: number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

/** A decoder that throws on bad bytes and drops a byte order mark. */
export function decoderFor(encoding: Encoding): TextDecoder {
  return new TextDecoder(LABELS[encoding], { fatal: true });
}

function tryDecode(bytes: Uint8Array, encoding: Encoding, stream = false): string | undefined {
  try {
    return decoderFor(encoding).decode(bytes, { stream });
  } catch {
    return undefined;
  }
}

function markedEncoding(bytes: Uint8Array): Encoding | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";
  return startsWith(bytes, 0xef, 0xbb, 0xbf) ? "utf-8" : undefined;
}

function utf16Order(bytes: Uint8Array): Encoding | undefined {
  // With no mark, the zero halves of digits, commas and line ends give the order away.
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, index) => {
    // Some Hangul has a zero half too (가 is AC00), but its other half is not ASCII.
    if (byte === 0 && sample[index ^ 1] < 0x80) zeros[index & 1]++;
  });
  const [fewer, more] = zeros.toSorted((a, b) => a - b);
  if (more * 16 < sample.length || more <= fewer * 3) return undefined;
  return zeros[1] === more ? "utf-16le" : "utf-16be";
}

const isLetter = (byte = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/**
 * How many byte pairs speak for CP949, and how many for Windows-1252. Accented Latin text often
 * decodes as CP949 too, but to lone characters set among letters: `ção` to one Chinese character.
 */
function koreanVotes(bytes: Uint8Array): { korean: number; latin: number } {
  const votes = { korean: 0, latin: 0 };
  let lastPairEnd = -1;
  for (let i = 0; i < bytes.length; i++) {
    if (bytes[i] < 0x80) continue;
    const [lead, trail] = [bytes[i], bytes[i + 1] ?? 0];
    const afterPair = lastPairEnd === i;
    const amongLetters = (!afterPair && isLetter(bytes[i - 1])) || isLetter(bytes[i + 2]);
    const couldBeLetters = lead >= 0xc0 && trail >= 0xc0;
    if (lead >= 0xa1 && trail >= 0xa1 && !(amongLetters && couldBeLetters)) votes.korean++;
    // A rare syllable, whose second byte may be a letter, says nothing beside another syllable.
    else if (!(afterPair || (bytes[i + 2] >= 0xa1 && bytes[i + 3] >= 0xa1))) {
      votes.latin++;
    }
    if (trail >= 0x80 || isLetter(trail)) lastPairEnd = ++i + 1;
  }
  return votes;
}

/** Whether bytes are UTF-8 but for some damage, which should be reported and not misread. */
function isDamagedUtf8(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  let balance = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x80) balance += code === 0xfffd ? -2 : 1;
  }
  return balance >= 4;
}

/** Works out the encoding of a whole file or, if `partial`, of its first bytes. */
export function detectEncoding(bytes: Uint8Array, partial = false): Encoding {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError(
      "this is a spreadsheet (.xlsx, .xls) or an archive, not text. Save it as CSV and try again",
    );
  }
  const plain = markedEncoding(bytes) ?? utf16Order(bytes);
  if (plain) return plain;
  if (tryDecode(bytes, "utf-8", partial) !== undefined) return "utf-8";
  if (isDamagedUtf8(bytes)) return "utf-8";
  const { korean, latin } = koreanVotes(bytes);
  if (korean >= 8 * (latin + 1)) return "cp949";
  const decodes = korean > latin && tryDecode(bytes, "cp949", partial) !== undefined;
  return decodes ? "cp949" : "windows-1252";
}

/** The line, from 1, that holds `text[offset]`. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let i = text.indexOf("\n"); i >= 0 && i < offset; i = text.indexOf("\n", i + 1)) line++;
  return line;
}

/** A user's file as text, with no byte order mark and every line ending in LF. */
export function decodeText(bytes: Uint8Array, asked = detectEncoding(bytes)): string {
  // One --encoding covers all of a command's files, and a byte order mark leaves no doubt.
  const encoding = markedEncoding(bytes) ?? asked;
  const strict = tryDecode(bytes, encoding);
  const text = (strict ?? new TextDecoder(LABELS[encoding]).decode(bytes)).replace(/\r\n?/g, "\n");
  if (strict === undefined) {
    const line = lineAt(text, text.indexOf("\ufffd"));
    throw new InputError(
      `these bytes are not ${encoding} text. Save the file as UTF-8, or name its --encoding`,
      { line },
    );
  }
  const zero = text.indexOf("\0");
  if (zero >= 0) {
    throw new InputError("found binary data, where text is wanted", { line: lineAt(text, zero) });
  }
  return text;
}
