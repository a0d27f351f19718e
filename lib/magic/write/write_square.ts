import { BLANK, magicConstant, type Square } from "../square.ts";
import { FLUSH_BYTES, prepareDigits, rowBytes, writeAligned, writeTight } from "./digits.ts";

export const GRID_FORMATS = ["text", "csv", "tsv", "json", "markdown"] as const;
export type GridFormat = typeof GRID_FORMATS[number];

/** Takes text or bytes, and is done with the bytes when it returns. */
export interface Sink {
  write(data: string | Uint8Array): void;
}

export interface WriteOptions {
  /** Whether cells may be `BLANK`. */
  readonly hasBlanks?: boolean;
  /** More fields for JSON, after `order` and `constant`. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

/** A format as the ASCII that goes round the cells. */
interface Punctuation {
  readonly head?: string;
  readonly rowStart?: string;
  readonly gap: string;
  readonly rowEnd: string;
  readonly lastRowEnd?: string;
  /** Cells are right-aligned to this width, if there is one. */
  readonly width?: number;
  readonly blank: string;
}

function punctuationOf(format: GridFormat, order: number, { fields }: WriteOptions): Punctuation {
  const digits = String(order * order).length;
  switch (format) {
    case "text":
      return { gap: " ", rowEnd: "\n", width: digits, blank: "." };
    case "csv":
      return { gap: ",", rowEnd: "\n", blank: order > 1 ? "" : "." };
    case "tsv":
      return { gap: "\t", rowEnd: "\n", blank: order > 1 ? "" : "." };
    case "json": {
      const facts = JSON.stringify({ order, constant: magicConstant(order), ...fields });
      const head = `${facts.slice(0, -1)},"rows":[\n`;
      const lastRowEnd = "]\n]}\n";
      return { head, rowStart: "[", gap: ",", rowEnd: "],\n", lastRowEnd, blank: "null" };
    }
    case "markdown": {
      // A table must have a header, but a square has nothing to put in it.
      const width = Math.max(2, digits);
      const ruled = (cell: string) => `|${` ${cell} |`.repeat(order)}\n`;
      const head = ruled(" ".repeat(width)) + ruled(":".padStart(width, "-"));
      return { head, rowStart: "| ", gap: " | ", rowEnd: " |\n", width, blank: "" };
    }
  }
}

/** Writes a square a row at a time, in memory that grows only with its order. */
export function writeSquare(
  sink: Sink,
  square: Square,
  format: GridFormat,
  options: WriteOptions = {},
): void {
  const { order } = square;
  const layout = punctuationOf(format, order, options);
  const { head = "", rowStart = "", gap, rowEnd, lastRowEnd = rowEnd, width, blank } = layout;
  const cells = new Float64Array(order);
  let end = 0;
  const put = (text: string): void => {
    for (let i = 0; i < text.length; i++) rowBytes[end++] = text.charCodeAt(i);
  };
  const padded = (cell: number) => (cell === BLANK ? blank : String(cell)).padStart(width ?? 0);

  prepareDigits(order * order);
  sink.write(head);
  for (let row = 0; row < order; row++) {
    square.fillRow(row, cells);
    put(rowStart);
    if (options.hasBlanks) cells.forEach((cell) => put(padded(cell) + gap));
    else if (width) end = writeAligned(end, cells, width, gap);
    else end = writeTight(end, cells, gap);
    end -= gap.length;
    put(row < order - 1 ? rowEnd : lastRowEnd);
    if (end >= FLUSH_BYTES || row === order - 1) {
      sink.write(rowBytes.subarray(0, end));
      end = 0;
    }
  }
}
