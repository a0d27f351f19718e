/** What separates a table's cells. A space stands for any run of spaces and tabs. */
export type Delimiter = "," | ";" | "\t" | " ";

const SAMPLE_CHARACTERS = 1 << 16;
/** A tie goes to the first: a comma inside a cell (`0,5`) is far commoner than a tab is. */
const MARKS = ["\t", ";", ","] as const;

function holds(line: string, mark: Delimiter): boolean {
  if (mark !== "\t" || !/[,;]/.test(line)) return line.includes(mark);
  // Tabs that only pad a comma or a line's end separate nothing.
  return line.split(/[,;]/).some((piece) => piece.trim().includes("\t"));
}

/** The delimiter that most lines use, so that a title or a stray comma does not decide it. */
export function detectDelimiter(text: string, spaces = true): Delimiter {
  const sample = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  const lines = sample.replace(/(?<=^|[,;\s])"[^"]*(?:""[^"]*)*"/g, "q").split("\n");
  const uses = MARKS.map((mark) => lines.filter((line) => holds(line, mark)).length);
  // A semicolon or two in a single column, as in `a;b`, is text.
  const written = lines.filter((line) => line.trim() !== "").length;
  if (uses[1] * 2 < written && lines.join("").split(";").length <= 3) uses[1] = 0;
  const most = Math.max(...uses);
  const spaced = lines.filter((line) => !/[,;\t]/.test(line) && line.trim().includes(" "));
  // Lines of prose are titles, however many there are, when the table below them is delimited.
  const last = lines.findLast((line) => line.trim() !== "") ?? "";
  if (spaces && spaced.length > most && (most < 2 || !/[,;\t]/.test(last))) return " ";
  return most > 0 ? MARKS[uses.indexOf(most)] : ",";
}
