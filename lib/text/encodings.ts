import { readChoice } from "../core/options.ts";

export const ENCODINGS = ["utf-8", "utf-16le", "utf-16be", "cp949", "windows-1252"] as const;
export type Encoding = typeof ENCODINGS[number];

const ALIASES = new Map<string, Encoding>([
  ["utf8", "utf-8"],
  ["utf-16", "utf-16le"],
  ["utf16", "utf-16le"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["euc-kr", "cp949"],
  ["cp1252", "windows-1252"],
  ["latin1", "windows-1252"],
]);

export function readEncoding(name: string): Encoding {
  return ALIASES.get(name.toLowerCase()) ?? readChoice("encoding", name, ENCODINGS);
}
