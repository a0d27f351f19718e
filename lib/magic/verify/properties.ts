import { readChoice } from "../../core/options.ts";

export const PROPERTIES = [
  "magic",
  "normal",
  "semimagic",
  "pandiagonal",
  "associative",
  "most-perfect",
  "bimagic",
] as const;
export type Property = typeof PROPERTIES[number];

/** Reads `normal,pandiagonal`. JSON's spelling, `most_perfect`, is taken too. */
export function readProperties(text: string): Property[] {
  return text.split(",")
    .map((name) => readChoice("property", name.trim().replace("_", "-"), PROPERTIES));
}

/** What a square must be to pass: as asked, and magic too unless semimagic is asked for. */
export function requirements(asked: readonly Property[]): Property[] {
  const wanted = asked.includes("semimagic") ? asked : ["magic", ...asked];
  return PROPERTIES.filter((property) => wanted.includes(property));
}
