import { InputError } from "../../core/input_error.ts";
import { BLANK, magicConstant, rowsOf, type Square, tabulate } from "../square.ts";

/** A million numbers are already more than a browser draws with ease. */
const MAX_DRAWN_ORDER = 1000;
const FONT_SIZE = 20, DIGIT_WIDTH = 13, PADDING = 22, MARGIN = 4;

export function checkDrawable(order: number): void {
  if (order <= MAX_DRAWN_ORDER) return;
  throw new InputError(
    `SVG goes up to order ${MAX_DRAWN_ORDER}, not ${order}. Try text or CSV`,
  );
}

/** A printable grid, as lines. Cells that `isFilledIn` picks stand out from a puzzle's own. */
export function* squareSvg(
  square: Square,
  isFilledIn: (row: number, column: number) => boolean = () => false,
): Generator<string> {
  const { order } = square;
  const box = Math.max(2, String(order * order).length) * DIGIT_WIDTH + PADDING;
  const side = order * box, size = side + 2 * MARGIN;
  const rule = (offset: number) => `M${offset} 0v${side}M0 ${offset}h${side}`;
  const rules = tabulate(order - 1, (i) => rule((i + 1) * box)), sum = magicConstant(order);
  yield `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" ` +
    `viewBox="${-MARGIN} ${-MARGIN} ${size} ${size}" role="img">`;
  yield `<title>Magic square of order ${order}: each line adds up to ${sum}</title>`;
  yield `<rect x="${-MARGIN}" y="${-MARGIN}" width="${size}" height="${size}" fill="#fff"/>`;
  yield `<path d="${rules.join("")}" stroke="#888"/>`;
  yield `<rect width="${side}" height="${side}" fill="none" stroke="#111" stroke-width="2"/>`;
  yield `<g font-family="sans-serif" font-size="${FONT_SIZE}" text-anchor="middle" fill="#111">`;
  for (const [row, cells] of rowsOf(square).entries()) {
    const y = (row + 0.5) * box + Math.round(FONT_SIZE * 0.35);
    yield cells.map((cell, column) => {
      const style = isFilledIn(row, column) ? ' fill="#1558c0" font-style="italic"' : "";
      const x = (column + 0.5) * box;
      return cell === BLANK ? "" : `<text x="${x}" y="${y}"${style}>${cell}</text>`;
    }).join("");
  }
  yield "</g></svg>";
}
