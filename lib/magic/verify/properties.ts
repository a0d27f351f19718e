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

/** What `--require` takes. */
export const REQUIRABLE = [...PROPERTIES, "classroom"] as const;
export type Requirement = typeof REQUIRABLE[number];

/** Reads `normal,pandiagonal`. JSON's spelling, `most_perfect`, is taken too. */
export function readProperties(text: string): Requirement[] {
  return text.split(",")
    .map((name) => readChoice("property", name.trim().replace("_", "-"), REQUIRABLE));
}

/** What a square must be to pass: as asked, and magic too unless semimagic is asked for. */
export function requirements(asked: readonly Requirement[]): Requirement[] {
  const wanted = asked.includes("semimagic") ? asked : ["magic", ...asked];
  return REQUIRABLE.filter((property) => wanted.includes(property));
}
