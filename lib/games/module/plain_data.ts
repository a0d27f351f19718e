import { RuleBroken } from "./game_error.ts";

function kindOf(value: unknown): string {
  if (typeof value === "object") return `a ${value!.constructor?.name ?? "class instance"}`;
  return typeof value === "number" || value === undefined ? String(value) : `a ${typeof value}`;
}

/** A copy as JSON would carry it. Throws for anything that JSON would change, such as a Map. */
export function plainCopy(value: unknown): unknown {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (Number.isFinite(value)) return value;
  if (Array.isArray(value)) {
    const copy = [];
    for (let i = 0; i < value.length; i++) copy.push(plainCopy(value[i] ?? null));
    return copy;
  }
  const prototype = typeof value === "object" ? Object.getPrototypeOf(value) : undefined;
  if (prototype !== Object.prototype && prototype !== null) {
    throw new RuleBroken("json", `gave data that holds ${kindOf(value)}, where JSON is wanted`);
  }
  const copy: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value as object)) {
    if (item !== undefined) copy[key] = plainCopy(item);
  }
  return copy;
}
