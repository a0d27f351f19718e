// A file of cards does not say what wins, so a deal keeps that in a small table beside it.
import { at, InputError } from "../core/input_error.ts";
import { readChoice, readInteger } from "../core/options.ts";
import { quote } from "../core/wording.ts";
import type { GoalOptions } from "../games/bingo/goal.ts";
import type { CsvCell } from "../text/csv_rows.ts";
import { findHeader, parseTable } from "../text/table.ts";
import type { TableText } from "../text/table_reader.ts";

const COLUMNS = { lines: [], pattern: [], diagonals: [] };

/** An empty cell stands for a flag that was not given. */
export function goalRows({ lines, pattern, diagonals = true }: GoalOptions): CsvCell[][] {
  return [Object.keys(COLUMNS), [lines, pattern, diagonals ? "yes" : "no"]];
}

/** Undefined if the table is some other one that happens to have the name. */
export function parseGoal(table: TableText): GoalOptions | undefined {
  return at(table, () => {
    const rows = parseTable(table.text, { delimiter: table.delimiter, spaces: false });
    const header = findHeader(rows, COLUMNS);
    if (!header) {
      if (rows.length > 0 && !/\b(lines|diagonals)\b/i.test(table.text)) return undefined;
      throw new InputError(`found no header ${Object.keys(COLUMNS)}. Mend the file, or delete it`);
    }
    const [row, extra] = rows.slice(header.index + 1);
    if (!row || extra) {
      const found = extra ? quote(extra.cells.join()) : "nothing";
      throw new InputError(`found ${found}, where one row under the header is wanted`, extra);
    }
    const cell = (name: keyof typeof COLUMNS) => row.cells[header.columns[name]] || undefined;
    const lines = cell("lines");
    return at(row, () => ({
      lines: lines === undefined ? undefined : readInteger("lines", lines, 1, 1000),
      pattern: cell("pattern"),
      diagonals: readChoice("diagonals", cell("diagonals") ?? "yes", ["yes", "no"]) === "yes",
    }));
  });
}
