import { CsvError, parse } from "npm:csv-parse@7.0.3/sync";
import { InputError } from "../core/input_error.ts";
import { lineAt } from "./decode.ts";

const PIECE_CHARACTERS = 1 << 16;

export interface CsvRecord {
  /** The physical line on which the record starts. */
  readonly line: number;
  readonly fields: string[];
}

function unclosedQuote(line: number): InputError {
  return new InputError(
    'a quote (") opens here and is never closed. Close it, or write it as "" inside a quoted cell',
    { line },
  );
}

function parseFields(piece: string, delimiter: string, relaxed: boolean): string[][] {
  // The parser builds an Error for every record of another length, which makes a file with blank
  // lines many times slower. So text with no quotes is split directly, and stack traces are off.
  if (!piece.includes('"')) {
    const lines = (piece.endsWith("\n") ? piece.slice(0, -1) : piece).split("\n");
    return lines.map((line) => line.split(delimiter === " " ? /[ \t]+/ : delimiter));
  }
  const stackTraceLimit = Error.stackTraceLimit;
  Error.stackTraceLimit = 0;
  try {
    return parse(piece, {
      delimiter: delimiter === " " ? [" ", "\t"] : delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: relaxed,
      // Lets spaces stand outside a quoted cell.
      trim: delimiter !== " " && delimiter !== "\t",
    });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The records of whole lines, or the line, from 1, of a quote that is still open at their end. */
function parsePiece(piece: string, delimiter: string, firstLine: number): CsvRecord[] | number {
  for (let relaxed = false;; relaxed = true) {
    try {
      return numbered(parseFields(piece, delimiter, relaxed), firstLine, relaxed);
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      // A quote inside a cell, as in `5" nail`, is only text.
      if (!relaxed && error.code !== "CSV_QUOTE_NOT_CLOSED") continue;
      const read = new TextEncoder().encode(piece).subarray(0, Number(error.bytes));
      const before = new TextDecoder().decode(read);
      return firstLine + lineAt(before, before.length) - 1;
    }
  }
}

function numbered(records: string[][], firstLine: number, relaxed: boolean): CsvRecord[] {
  let next = firstLine;
  return records.map((fields) => {
    const line = next++;
    for (const field of fields) {
      if (!field.includes("\n")) continue;
      // A stray quote that some later quote closed would otherwise swallow the rows between.
      if (relaxed && field.startsWith('"')) throw unclosedQuote(next - 1);
      next += lineAt(field, field.length) - 1;
    }
    return { line, fields };
  });
}

/** Every record of text with LF line ends, blank ones too, parsed a piece at a time. */
export function* csvRecords(text: string, delimiter: string): Generator<CsvRecord> {
  let [start, line, reach] = [0, 1, PIECE_CHARACTERS];
  while (start < text.length) {
    const end = text.indexOf("\n", start + reach) + 1 || text.length;
    const piece = text.slice(start, end);
    const parsed = parsePiece(piece, delimiter, line);
    if (typeof parsed !== "number") {
      yield* parsed;
      [start, line, reach] = [end, line + lineAt(piece, piece.length) - 1, PIECE_CHARACTERS];
    } else if (end < text.length) reach = 2 * piece.length;
    else throw unclosedQuote(parsed);
  }
}
