import { clip, printable } from "../core/wording.ts";

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function shown(value: unknown): string {
  return value === undefined ? "absent" : clip(JSON.stringify(value), 70);
}

/** Where two JSON values first part ways, as in `seed is "7" here and "8" there`. */
export function difference(here: unknown, there: unknown, path = ""): string | undefined {
  if (here === there) return undefined;
  if (!isBranch(here) || !isBranch(there)) {
    return printable(`${path} is ${shown(here)} here and ${shown(there)} there`);
  }
  for (const key of new Set([...Object.keys(here), ...Object.keys(there)])) {
    const step = Array.isArray(here) ? `[${key}]` : path === "" ? key : `.${key}`;
    const found = difference(here[key], there[key], path + step);
    if (found) return found;
  }
}
