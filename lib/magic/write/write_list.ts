import { magicConstant, storedSquare } from "../square.ts";
import { type GridFormat, type Sink, writeSquare } from "./write_square.ts";

/** Squares of one order: drawn one under another in text and Markdown, else one to a line. */
export function writeList(sink: Sink, squares: number[][][], format: GridFormat | "jsonl"): void {
  const order = squares[0].length, constant = magicConstant(order);
  if (format === "json") {
    const facts = JSON.stringify({ order, constant, count: squares.length }).slice(0, -1);
    const lines = squares.map((rows) => JSON.stringify(rows)).join(",\n");
    return sink.write(`${facts},"squares":[\n${lines}\n]}\n`);
  }
  squares.forEach((rows, index) => {
    if (format === "jsonl") sink.write(`${JSON.stringify({ order, constant, rows })}\n`);
    else if (format === "csv") sink.write(`${rows.flat().join(",")}\n`);
    else if (format === "tsv") sink.write(`${rows.flat().join("\t")}\n`);
    else {
      if (index > 0) sink.write("\n");
      writeSquare(sink, storedSquare(rows.flat()), format);
    }
  });
}
