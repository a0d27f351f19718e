import { stringify } from "npm:csv-stringify@6.9.0/sync";

export type CsvCell = string | number | boolean | null | undefined;

const FORMULA_START = /^'*[=+\-@\t\r＝＋－＠]/;

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. */
function guardFormula(text: string): string {
  return FORMULA_START.test(text) && !/^-\d+$/.test(text) ? `'${text}` : text;
}

/** Undoes the guard, so that our own CSV reads back as it was. */
export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA_START.test(text) ? text.slice(1) : text;
}

/** Rows as CSV, each ending in LF, with no live formulas. */
export function csvRows(rows: readonly (readonly CsvCell[])[]): string {
  return stringify(rows as CsvCell[][], { cast: { string: guardFormula, boolean: String } });
}
