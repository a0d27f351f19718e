// Cuts text into rows of cells, whether it is a table, a drawing with borders or nested lists.
import { InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/wording.ts";
import { type Delimiter, detectDelimiter } from "../../text/delimiter.ts";
import { tableRows } from "../../text/table.ts";
import { isBlank, isNumber } from "./cells.ts";

/** A line's longest run of numbers and blanks, and the words on either side of it. */
export interface TextRow {
  readonly line: number;
  readonly before: readonly string[];
  readonly cells: readonly string[];
  readonly after: readonly string[];
}

/** Five times the rows of the largest square. */
const MAX_ROWS = 100_000;

// deno-lint-ignore no-control-regex
const COLOUR_CODE = /\x1b\[[\d;]*[A-Za-z]/g;
/** R's `[1,]` and `[,1]`. */
const R_INDEX = /\[(?:\d+,|,\d+)\]/g;
const BAR = /[|│┃║¦]/;
const RULE = /^(?=.*?(?:[-=+*#~\u2500\u2501\u2550]|^\s*_{4,}\s*$))[-=+*#~_:|\s\u2500-\u257f]+$/;
const MARKDOWN_EMPTY_HEADER = /^[| \t]+(?=\n[| \t]*:?-[-:| \t]*$)/m;
const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;
/** A prompt that runs into the first number, as in `Order?8`. */
const RUN_IN_PROMPT = /^(.*[:?>=])\s*([+-]?\d.*)$/;

/** Takes out what only changes how text looks. Lines stay where they are. */
export function plainText(text: string): string {
  return text.replace(COLOUR_CODE, "").replace(R_INDEX, "").replace(/[\u2212\u2013]/g, "-")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
}

function checkRowCount(count: number, line: number): void {
  if (count < MAX_ROWS) return;
  throw new InputError(`found more than the limit of ${grouped(MAX_ROWS)} rows`, { line });
}

function textRow(line: number, fields: readonly string[]): TextRow {
  const isValue = (cell: string) => isNumber(cell) || isBlank(cell);
  let [start, end] = [0, 0];
  for (let from = 0, to = 0; to < fields.length; to++) {
    if (!isValue(fields[to])) from = to + 1;
    else if (to + 1 - from >= end - start) [start, end] = [from, to + 1];
  }
  const before = fields.slice(0, start),
    cells = fields.slice(start, end),
    after = fields.slice(end);
  // `Order: 3 8` may be the first field of a row whose cells are separated by commas.
  const [, prompt, typed] = RUN_IN_PROMPT.exec(before.at(-1) ?? "") ?? [];
  if (typed?.split(/\s+/).every(isNumber)) {
    before[start - 1] = prompt;
    cells.unshift(...typed.split(/\s+/));
  }
  // Likewise, `6 = 15` may be the last field.
  const [, last, rest] = /^(\S+)\s+(\D.*)$/.exec(after[0] ?? "") ?? [];
  if (cells.length > 0 && last !== undefined && isNumber(last)) {
    cells.push(last);
    after[0] = rest;
  }
  return { line, before, cells, after };
}

/** A line of a drawing with its bars and brackets gone, and a dot for each empty box. */
function withoutBorders(line: string): string {
  const boxes = line.trim().replace(/^[|│┃║¦]|[|│┃║¦]$/g, "").split(BAR);
  return boxes.map((box) => box.trim() || ".").join(" ");
}

/** The delimiter of the lines that hold no words, so that prose has no say in it. */
export function delimiterOf(text: string): Delimiter {
  const wordless = text.split("\n").filter((line) =>
    /[\d_.,;\t]/.test(line) && !/\p{L}/u.test(line)
  );
  // The dot keeps a row of nothing but tabs from being trimmed away.
  const sample = wordless.length > 1 ? `.${wordless.join("\n")}` : text;
  const delimiter = detectDelimiter(sample);
  // Where a line with a tab also has only spaces between two cells, the tab is just more space.
  const isMixed = (line: string) => line.includes("\t") && /[\d._?] +[-+\d._?]/.test(line);
  return delimiter === "\t" && sample.split("\n").some(isMixed) ? " " : delimiter;
}

/** The rows of text that has one to a line. */
export function lineRows(text: string, delimiter?: Delimiter): TextRow[] {
  const lines = text.replace(MARKDOWN_EMPTY_HEADER, "").split("\n").map((line, index) => {
    checkRowCount(index, index + 1);
    if (RULE.test(line)) return "";
    return (BAR.test(line) ? withoutBorders(line) : line).replace(/[[\]]/g, " ");
  }).join("\n");
  const table = tableRows(lines, { delimiter: delimiter ?? delimiterOf(lines), keepEmpty: true });
  return Array.from(table, ({ line, cells }) => {
    // A prompt or a title need not use the table's delimiter.
    return textRow(line, cells.length === 1 ? cells[0].split(/\s+/) : cells);
  });
}

/** The rows of JSON, or of lists as Python, NumPy, Java, C or MATLAB print them. */
export function listRows(text: string): TextRow[] {
  const rows: TextRow[] = [];
  let [line, counted, previousEnd] = [1, 0, 0];
  for (const { 0: whole, 1: inside, index } of text.matchAll(INNERMOST_LIST)) {
    for (; counted < index; counted++) if (text[counted] === "\n") line++;
    // Another key of an object starts another value.
    if (/"\s*:/.test(text.slice(previousEnd, index))) rows.push(textRow(line, ["key"]));
    previousEnd = index + whole.length;
    for (const part of inside.split(";")) {
      checkRowCount(rows.length, line);
      const fields = part.trim().replace(/,$/, "").split(/\s*,\s*|\s+/);
      rows.push(textRow(line, fields.map((field) => field.replace(/^(["'])(.*)\1$/, "$2"))));
    }
  }
  return rows;
}
