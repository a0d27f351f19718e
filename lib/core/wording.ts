import editDistance from "npm:leven@4.1.0";

// deno-lint-ignore no-control-regex
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;

/** Spells out control characters, so that a user's text cannot steer a terminal or break a line. */
export function printable(text: string): string {
  return text.toWellFormed().replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

/** Cuts text that would swamp a message. */
export function clip(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}...` : text;
}

/** A user's text as a message shows it: printable, short and in double quotes. */
export function quote(text: string, longest = 60): string {
  return `"${printable(clip(text, longest))}"`;
}

/** `1234567` as `1,234,567`, in every locale. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 game`, `2,000 games`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The known name that `typed` is most likely a slip for, if any is near. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase();
  let best: string | undefined;
  let fewestEdits = Math.min(3, Math.ceil(wanted.length / 2)) + 1;
  for (const name of known) {
    const edits = wanted.length > 1 && name.startsWith(wanted) ? 1 : editDistance(wanted, name);
    if (edits < fewestEdits && edits < name.length) [best, fewestEdits] = [name, edits];
  }
  return best;
}

/** `Unknown bot "gredy". Did you mean "greedy"? Choose from random, greedy or script.` */
export function unknownName(kind: string, typed: string, known: readonly string[]): string {
  const guess = nearest(typed, known);
  const hint = guess === undefined ? "" : ` Did you mean "${guess}"?`;
  const choices = known.length > 0 ? `Choose from ${listed(known, "or")}.` : "There are none.";
  return `Unknown ${kind} ${quote(typed)}.${hint} ${choices}`;
}

/** `maxStep` as `max_step` or `max-step`. */
export function separated(camelCase: string, separator: "_" | "-"): string {
  return camelCase.replace(/[A-Z]/g, (letter) => separator + letter.toLowerCase());
}

/** `maxStep` as `--max-step`. */
export function flagOf(key: string): string {
  return `--${separated(key, "-")}`;
}

/** `max_step` or `max-step` as `maxStep`. */
export function camelCased(name: string): string {
  return name.replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
