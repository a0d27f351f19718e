import type { Delimiter } from "../../text/delimiter.ts";

const TAB = 9, NEWLINE = 10, SPACE = 32, QUOTE = 34, MINUS = 45, ZERO = 48, BAR = 124;
/** Any number this long fits in 32 bits. */
const MAX_DIGITS = 9;

const encoder = new TextEncoder();

/** `bytes[end]` must not be a digit. */
function parse(bytes: Uint8Array, end: number, mark: number, row: Int32Array): boolean {
  let count = 0, marks = 1;
  for (let i = 0; i < end;) {
    const code = bytes[i];
    if (code === mark || code === SPACE || code === NEWLINE || code === TAB) {
      if (code === mark) marks++;
      i++;
      continue;
    }
    if (count > 0 && (marks > 1 || marks === 0 && mark !== BAR)) return false;
    if (code === QUOTE) i++;
    const isNegative = bytes[i] === MINUS, start = isNegative ? ++i : i;
    let value = 0, digit = bytes[i] - ZERO;
    for (; digit >= 0 && digit <= 9; digit = bytes[++i] - ZERO) {
      value = Math.imul(value, 10) + digit | 0;
    }
    if (i === start || i - start > MAX_DIGITS || count === row.length) return false;
    if (code === QUOTE ? bytes[i++] !== QUOTE : bytes[i] === MINUS) return false;
    row[count++] = isNegative ? 0 - value | 0 : value;
    marks = 0;
  }
  return count === row.length;
}

/**
 * The fast path of streaming. It gives a row, to be used before the next call, if the text is just
 * `order` short numbers with one delimiter, or with spaces and at most one bar, between each two.
 */
export function plainRowReader(
  order: number,
  delimiter: Delimiter,
): (text: string) => Int32Array | undefined {
  const mark = delimiter === " " ? BAR : delimiter.charCodeAt(0), row = new Int32Array(order);
  let bytes = new Uint8Array(0);
  return (text) => {
    if (bytes.length <= text.length) bytes = new Uint8Array(2 * text.length + 1);
    const { read, written } = encoder.encodeInto(text, bytes);
    if (read !== text.length || written !== text.length) return undefined;
    bytes[written] = 0;
    return parse(bytes, written, mark, row) ? row : undefined;
  };
}
