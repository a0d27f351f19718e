// read-excel-file parses the cells. It has no limits, and drops what is looked for here in the XML:
// which sheets are hidden, which cells are merged, and which hold errors.
import { strToU8, zipSync } from "npm:fflate@0.8.4";
import readExcelFile from "npm:read-excel-file@9.3.20/universal";
import { InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/wording.ts";
import { type Merge, titleRowCount, unmerge } from "./merges.ts";
import { damagedWorkbook, unpack } from "./unpack.ts";

/** Counted from A1 to the last row and column of each sheet, since empty cells take memory too. */
const MAX_CELLS = 10_000_000;

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** From A1, and all of one length. */
  readonly rows: readonly (readonly string[])[];
  /** How many of the first rows are merged titles. */
  readonly titleRows: number;
}

const tags = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w{1,20}:)?${name}\\s[^<>]*>`, "g")) ?? [];

const attribute = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";

/** `C2` as row 1, column 2. */
function position(address: string): [row: number, column: number] {
  const [, letters = "", digits] = /^\$?([A-Z]+)\$?(\d+)$/.exec(address) ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [Number(digits) - 1, column - 1];
}

function mergesIn(xml: string): Merge[] {
  return tags(xml, "mergeCell").map((tag) => {
    const [top, left, bottom, right] = attribute(tag, "ref").split(":").flatMap(position);
    return { top, left, bottom, right };
  });
}

function cellCount(xml: string): number {
  let [height, width] = [0, 1];
  for (const [, row] of xml.matchAll(/[<:]row\s[^<>]*?\br=["']([^"'<>]*)/g)) {
    height = Math.max(height, Number(row));
  }
  // A cell with only a style closes itself, and takes no room.
  for (const [, address] of xml.matchAll(/[<:]c\s[^<>]*?\br=["'](\w+)["'][^<>]*(?<!\/)>/g)) {
    const [row, column] = position(address);
    [height, width] = [Math.max(height, row + 1), Math.max(width, column + 1)];
  }
  return height * width;
}

/** Makes text of cells that would be read as empty: errors, and formulas that were never worked out. */
function withErrorsAsText(xml: string): string {
  return xml.replace(/(<(?:\w{1,20}:)?c\s[^<>]*?\bt=["'])e\b/g, "$1str").replace(
    /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*>(?:[^<>]*<\/f>)?(?:<v ?\/>|<v><\/v>)?<\/c>/g,
    '<c $1 t="str"><v>#FORMULA</v></c>',
  );
}

/** A cell as a spreadsheet shows it with no number format: to 15 digits, and a date as ISO 8601. */
function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace(/(T00:00:00)?\.\d+Z/, "") ?? "#DATE";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number") return String(value ?? "").replace(/\s+/g, " ");
  if (Number.isSafeInteger(value)) return String(value);
  return Number.isInteger(value) ? value.toExponential(14) : String(Number(value.toPrecision(15)));
}

/** Every sheet of an .xlsx file, in order. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const files = unpack(bytes);
  const index = files.get("xl/workbook.xml");
  if (index === undefined) {
    throw new InputError("this is not an .xlsx workbook, nor text. Save it as .xlsx or CSV");
  }
  const links = tags(files.get("xl/_rels/workbook.xml.rels") ?? "", "Relationship")
    .filter((tag) => attribute(tag, "Type").endsWith("/worksheet"));
  const paths = new Map(links.map((tag) => {
    return [attribute(tag, "Id"), attribute(tag, "Target").replace(/^(\/?xl\/)?/, "xl/")];
  }));
  // Sheets that hold only a chart have no path here.
  const sheets = tags(index, "sheet").map((tag, place) => ({
    number: place + 1,
    isHidden: /hidden/i.test(attribute(tag, "state")),
    xml: files.get(paths.get(attribute(tag, "id")) ?? "") ?? "",
  })).filter(({ xml }) => xml !== "");
  let cells = 0;
  if (!sheets.every(({ xml }) => (cells += cellCount(xml)) <= MAX_CELLS)) {
    throw new InputError(
      `the sheets span more than the limit of ${grouped(MAX_CELLS)} cells. ` +
        "Delete any stray cells far below or to the right, or save the one sheet as CSV",
    );
  }
  const parts = [...files].map(([path, xml]) => [path, strToU8(withErrorsAsText(xml))]);
  const options = { sheets: sheets.map(({ number }) => number), trim: true };
  const read = await readExcelFile(zipSync(Object.fromEntries(parts), { level: 0 }).buffer, options)
    .catch(() => Promise.reject(damagedWorkbook()));
  return read.map(({ sheet: name, data }, place) => {
    const { isHidden, xml } = sheets[place], merges = mergesIn(xml);
    const rows = unmerge(data.map((row) => row.map(cellText)), merges);
    return { name, isHidden, rows, titleRows: titleRowCount(rows, merges) };
  });
}
