import { camelCased, nearest, quote } from "./wording.ts";

/**
 * A warning for each key of `given` that would be ignored. `nested` lists the keys that belong one
 * level down, such as those of `settings`.
 */
export function unknownKeyWarnings(
  given: object,
  known: object,
  nested: Readonly<Record<string, object>> = {},
): string[] {
  const unknown = Object.entries(given)
    .filter(([key, value]) => value !== undefined && !Object.hasOwn(known, key));
  return unknown.map(([key]) => {
    const name = camelCased(key);
    const place = Object.keys(nested).find((place) => Object.hasOwn(nested[place], name));
    const guess = nearest(name, Object.keys(known).filter((other) => !(other in given)));
    const advice = place
      ? `It belongs under ${place}, as in ${place}: { ${name}: ... }`
      : guess && `Did you mean "${guess}"?`;
    return `the option ${quote(key)} is unknown here, and is ignored. ${advice ?? ""}`.trimEnd();
  });
}

/** Where the library's warnings go when the caller names no listener. */
export function warnOnConsole(warning: string): void {
  console.warn(`hanpan: warning: ${warning}`);
}
