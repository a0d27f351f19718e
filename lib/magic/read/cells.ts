// What one cell of a user's square says.
import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/wording.ts";

const BLANK_MARK = /^(?:|\.|_+|\?|null|None)$/;
const GROUPED = /^[+-]?\d{1,3}(?:,\d{3})+$/;
const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i;

export function isBlank(cell: string): boolean {
  return BLANK_MARK.test(cell);
}

/** Any number, whole or not. */
export function isNumber(cell: string): boolean {
  return DECIMAL.test(cell) || GROUPED.test(cell);
}

/** Reads `8`, `-8`, `1,024`, and also `8.0` and `8.00e+00` as floating-point programs print. */
export function wholeNumber(cell: string): bigint {
  if (/^[+-]?\d+$/.test(cell)) return BigInt(cell);
  if (GROUPED.test(cell)) return BigInt(cell.replaceAll(",", ""));
  const [, sign, whole, fraction = "", exponent = "0"] = DECIMAL.exec(cell) ?? [];
  const digits = whole + fraction, point = digits.length - fraction.length + Number(exponent);
  if (whole !== undefined && point > digits.length) {
    throw new InputError(`${quote(cell)} may have been rounded. Write out all of its digits`);
  }
  if (whole === undefined || /[1-9]/.test(digits.slice(Math.max(0, point)))) {
    throw new InputError(`found ${quote(cell)}, where a whole number is wanted`);
  }
  return BigInt(`${sign}0${digits.slice(0, Math.max(0, point))}`);
}
