import type { Encoding } from "../../lib/text/encodings.ts";

const tables = new Map<string, Map<string, number[]>>();

/** Deno encodes only UTF-8, so the legacy tables are made by decoding every character. */
function tableFor(label: "euc-kr" | "windows-1252") {
  if (!tables.has(label)) {
    const decoder = new TextDecoder(label);
    const singles = Array.from({ length: 256 }, (_, byte) => [byte]);
    const pairs = label === "euc-kr"
      ? singles.slice(0x81).flatMap(([lead]) => singles.slice(0x41).map(([trail]) => [lead, trail]))
      : [];
    const entries = [...singles, ...pairs].map((bytes) =>
      [decoder.decode(Uint8Array.from(bytes)), bytes] as const
    );
    tables.set(label, new Map(entries));
  }
  return tables.get(label)!;
}

/** Text as another program would save it, with no byte order mark. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  return Uint8Array.from(
    text.split("").flatMap((character) => {
      const code = character.charCodeAt(0);
      if (encoding === "utf-16le") return [code & 255, code >> 8];
      if (encoding === "utf-16be") return [code >> 8, code & 255];
      const bytes = tableFor(encoding === "cp949" ? "euc-kr" : encoding).get(character);
      if (!bytes) throw new RangeError(`${encoding} has no ${character}`);
      return bytes;
    }),
  );
}
