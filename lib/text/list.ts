import { at, InputError } from "../core/input_error.ts";
import { quote } from "../core/wording.ts";
import { fileLabel, MIB, type ReadOptions, readText } from "./read_file.ts";
import { findHeader, parseTable, type Row } from "./table.ts";

/** What people head a column of words, or of names, with. The likeliest come first. */
export const LIST_HEADERS = {
  words: "word words term terms vocabulary item items 단어 낱말 어휘 name 이름".split(" "),
  names: ("name names fullname studentname playername player players student students pupil " +
    "이름 성명 학생명 학생이름 학생 참가자 플레이어 선수 nome nombre nom naam").split(" "),
} as const;

export interface ListOptions extends ReadOptions {
  /** `words` if absent. A row of a class list is one person; a row of words may be many words. */
  readonly of?: keyof typeof LIST_HEADERS;
  /** Told of each line or column that was left out. */
  readonly onNote?: (message: string) => void;
}

/** A word list may well hold "word" or "name", so only titles may come above a header. */
function listHeader(rows: readonly Row[], names: readonly string[]) {
  const header = findHeader(rows, { [names[0]]: names });
  if (!header) return undefined;
  const row = rows[header.index];
  const titled = rows.slice(0, header.index)
    .every(({ cells }) => cells.length < row.cells.length || cells.join("").includes(" "));
  const placed = titled || (row.afterBlank && header.index <= 3);
  const onlyRow = rows.length === 1 && row.cells.length > 1;
  return placed && !onlyRow ? { index: header.index, column: header.columns[names[0]] } : undefined;
}

/** Without a header, a title is a phrase on the first line, set off by the only blank row. */
function hasTitle(rows: readonly Row[]): boolean {
  if (rows.length < 3 || rows[0].cells.length > 1) return false;
  return rows[1].afterBlank && rows.slice(2).every((row) => !row.afterBlank) &&
    /[ :]/.test(rows[0].cells[0]);
}

function headerless(rows: readonly Row[], of: ListOptions["of"]): readonly string[] {
  const numbered = rows.length > 1 &&
    rows.every(({ cells }) =>
      cells.length === 2 && /^\d+\.?$/.test(cells[0]) && /\D/.test(cells[1])
    );
  if (numbered) return rows.map((row) => row.cells[1]);
  const wide = rows.find((row) => row.cells.length > 1);
  if (of === "names" && wide && rows.length > 1) {
    throw new InputError(
      `found ${wide.cells.length} columns, where one name is wanted. ` +
        'Head the right column "name", or put a name that holds a comma in quotes',
      { line: wide.line },
    );
  }
  if (of !== "names" && !wide && rows.length === 1) return rows[0].cells[0].split(/\s+/);
  return rows.flatMap((row) => row.cells);
}

/** The items of a word list or a class list, in order, repeats included. */
export function parseList(text: string, { of = "words", onNote }: ListOptions = {}): string[] {
  const rows = parseTable(text.replace(/^#(?: .*)?$/gm, ""), { spaces: false });
  const header = listHeader(rows, LIST_HEADERS[of]);
  const start = header ? header.index + 1 : hasTitle(rows) ? 1 : 0;
  if (start > 0) {
    const { line, cells } = rows[start - 1];
    const heading = quote(cells[header?.column ?? 0]);
    onNote?.(`took ${heading} on line ${line} as the heading, and the ${of} from below it`);
  }
  const body = rows.slice(start);
  const items = header && rows[header.index].cells.length > 1
    ? body.map((row) => row.cells[header.column] ?? "")
    : headerless(body, of);
  const filled = items.filter((item) => item !== "").map((item) => item.replace(/\s+/g, " "));
  if (filled.length === 0) throw new InputError(`found no ${of}. Put one on each line`);
  return filled;
}

/** `parseList` on a user's file, or on standard input for `-`. Errors and notes name the file. */
export function readList(path: string, options: ListOptions = {}): string[] {
  const file = fileLabel(path);
  const text = readText(path, { maxBytes: 8 * MIB, ...options });
  const onNote = (message: string) => options.onNote?.(`${file}: ${message}`);
  return at({ file }, () => parseList(text, { ...options, onNote }));
}
