import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/wording.ts";

export const MODES = ["number", "word"] as const;
export type Mode = typeof MODES[number];

const WHOLE = /^(0|[1-9]\d*)$/;

/** One spelling for a value: `07`, `7.0` and `７` are `7`, and Hangul is composed. */
export function canonical(text: string): string {
  if (WHOLE.test(text)) return text;
  const narrow = text.normalize("NFC").trim().replace(/\s+/g, " ")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  // A spreadsheet's scientific format writes 18 as 1.8E+01.
  if (/^\d(\.\d+)?E\+0\d$/i.test(narrow)) return String(Number(narrow));
  // Three zeros after a comma or a point may be thousands, so `1,000` stays as it is.
  return /^\+?(\d+)(?:[.,]00?|\.0{4,})?$/.exec(narrow)?.[1].replace(/^0+(?=\d)/, "") ?? narrow;
}

export function isNumber(text: string): boolean {
  return WHOLE.test(canonical(text));
}

export function isFreeText(text: string): boolean {
  return /^free([ _-]?space)?$/i.test(text);
}

/** What a card of numbers may hold. */
export const isNumberCell = (cell: string): boolean => isNumber(cell) || isFreeText(cell);

/** The number on a ball called as `B12`, `B-12` or `B 12`. */
export function ballNumber(value: string): string | undefined {
  const digits = /^[BINGO] ?[-–]? ?(\d+)$/i.exec(value)?.[1];
  return digits && canonical(digits);
}

/** Why the classroom game refuses a canonical value, if it does. */
export function modeRefusal(value: string, mode: Mode): string | undefined {
  if (mode === "number") {
    return /^\d\d?$/.test(value) ? undefined : `${quote(value)} is not a number from 0 to 99`;
  }
  if (/^[가-힣]{1,5}$/.test(value)) return undefined;
  return `${quote(value)} is not a Hangul word of 1 to 5 syllables with no spaces`;
}

/** The first of each word, whatever its case or spelling, so that a call can mean only one. */
export function distinctWords(words: readonly string[]): string[] {
  const firsts = new Map<string, string>();
  for (const word of words.map(canonical)) {
    if (word !== "" && !firsts.has(word.toLowerCase())) firsts.set(word.toLowerCase(), word);
  }
  return [...firsts.values()];
}

export const MAX_POOL = 10_000;

/** The numbers of a pool written as `25` (1 to 25) or `0-99`. */
export function poolNumbers(pool: string): string[] {
  const [, first = "1", last] = /^(?:(\d{1,9}) ?(?:-|\.\.|~) ?)?(\d{1,9})$/.exec(pool.trim()) ?? [];
  const length = Number(last) - Number(first) + 1;
  if (!(length >= 1 && length <= MAX_POOL)) {
    throw new InputError(
      `The pool must be a range such as 0-99, or 25 for 1-25, of at most 10,000 numbers, ` +
        `not ${quote(pool)}`,
    );
  }
  return Array.from({ length }, (_, index) => String(Number(first) + index));
}
