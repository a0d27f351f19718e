import { InputError } from "./input_error.ts";

/** A seed as text. Whole numbers are spelled one way, so `007` and `7` play the same games. */
export function readSeed(seed: string | number | bigint): string {
  const text = String(seed).trim().normalize("NFC");
  if (text === "" || text.length > 200) {
    throw new InputError("The seed must be a whole number or a word of 1 to 200 characters");
  }
  return /^[+-]?\d+$/.test(text) ? String(BigInt(text)) : text;
}

/** A new seed, short enough to retype. */
export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}
