import animals from "../../../fixtures/words/animals.txt" with { type: "text" };
import countries from "../../../fixtures/words/countries.txt" with { type: "text" };
import foods from "../../../fixtures/words/foods.txt" with { type: "text" };
import fruits from "../../../fixtures/words/fruits.txt" with { type: "text" };
import jobs from "../../../fixtures/words/jobs.txt" with { type: "text" };
import { InputError } from "../../core/input_error.ts";
import { readChoice } from "../../core/options.ts";
import { grouped, plural } from "../../core/wording.ts";
import { distinctWords, MAX_POOL, type Mode, poolNumbers } from "./values.ts";

const WORD_FILES = { animals, countries, foods, fruits, jobs };
export const CATEGORIES = Object.keys(WORD_FILES) as readonly (keyof typeof WORD_FILES)[];

/** Where a classroom game's values come from: the numbers 0 to 99 unless one of these is given. */
export type PoolOptions = {
  /** `word` alone means the category `animals`. */
  readonly mode?: Mode;
  readonly category?: string;
  /** Any text. Repeats are removed. */
  readonly words?: readonly string[];
  /** A range of numbers: `"0-99"`, or `"25"` for 1 to 25. */
  readonly pool?: string;
};

/** Checks that the options name one source of values, and spells it out. */
export function resolvePool({ mode, category, words, pool }: PoolOptions): PoolOptions {
  const ofWords = words ? "--words" : category ? "--category" : mode === "word" && "--mode word";
  const ofNumbers = pool !== undefined ? "--pool" : mode === "number" && "--mode number";
  const rival = words && category ? "--category" : ofNumbers;
  if (ofWords && rival) throw new InputError(`${ofWords} cannot be used with ${rival}: choose one`);
  if (words) return { mode: "word", words: distinctWords(words) };
  if (!ofWords) return { mode: "number", pool: pool ?? "0-99" };
  return { mode: "word", category: readChoice("category", category ?? "animals", CATEGORIES) };
}

/** The values of a resolved pool, which must be enough for a card of `cells`. */
export function poolValues(pool: PoolOptions, cells: number): readonly string[] {
  const category = pool.category as keyof typeof WORD_FILES | undefined;
  const values = pool.words ??
    (category ? WORD_FILES[category].trim().split(/\s+/) : poolNumbers(pool.pool!));
  const found = plural(values.length, `different ${pool.mode}`);
  if (values.length < cells) {
    throw new InputError(
      `Too few ${pool.mode}s: a card needs ${cells}, and there are only ${found}. ` +
        "Give more, or a smaller --size",
    );
  }
  if (values.length > MAX_POOL) {
    throw new InputError(`Found ${found}, past the limit of ${grouped(MAX_POOL)}`);
  }
  return values;
}

/** `numbers 0 to 99`, `animals` or `40 words`. */
export function poolTitle({ category, words }: PoolOptions, values: readonly string[]): string {
  return category ??
    (words ? plural(words.length, "word") : `numbers ${values[0]} to ${values.at(-1)}`);
}
