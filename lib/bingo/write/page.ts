import { InputError } from "../../core/input_error.ts";
import { clip, grouped } from "../../core/wording.ts";
import type { BingoDeal } from "../deal.ts";
import { inRows } from "../../text/in_rows.ts";
import { textWidth } from "../../text/columns.ts";
import { escapeMarkup } from "../../text/escape.ts";
import STYLE from "./page.css" with { type: "text" };

export const MAX_PRINTED_CARDS = 10_000;
/** What A4 and US Letter both leave inside the margins, and a card's padding, in millimetres. */
const PAGE_WIDTH = 186;
const CARD_PADDING = 8;

interface CellSize {
  readonly width: number;
  readonly height: number;
}

/** Roughly how wide text is, in ems: a Hangul syllable is one. */
function ems(text: string): number {
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  return 0.5 * textWidth(text) + 0.08 * count(/[!-~]/g) + 0.14 * count(/[A-Z]/g) +
    0.25 * count(/[MWmw]/g);
}

/** A size, in millimetres, at which `text` fits its cell with no word broken. */
function fontSize(text: string, cell: CellSize): number {
  const room = cell.width - 2;
  const longest = Math.max(...text.split(" ").map(ems));
  const wrapped = Math.sqrt(0.5 * room * (cell.height - 2) / ems(text));
  const usual = /^\d+$/.test(text) ? 0.48 * cell.height : 0.28 * cell.height;
  return Math.min(
    usual,
    Math.max(room / longest, 0.5 * wrapped),
    Math.max(room / ems(text), wrapped),
  );
}

function cellHtml(value: string | null, cell: CellSize): string {
  if (value === null) return '<td class="blank"></td>';
  const text = clip(value, 200);
  const free = value === "FREE" ? ' class="free"' : "";
  return `<td${free} style="font-size:${fontSize(text, cell).toFixed(1)}mm">${
    escapeMarkup(text)
  }</td>`;
}

/** One self-contained page: the cards, and then the caller's list on a sheet of its own. */
export function dealPage(deal: BingoDeal): string {
  if (deal.cards.length > MAX_PRINTED_CARDS) {
    throw new InputError(
      `A page holds at most ${grouped(MAX_PRINTED_CARDS)} cards. Use --format csv for more`,
    );
  }
  const [rows, columns] = [deal.cards[0].rows.length, deal.cards[0].rows[0].length];
  const isLettered = deal.kind === "75-ball";
  const across = columns <= 5 ? 2 : 1;
  const width = (PAGE_WIDTH / across - CARD_PADDING) / columns;
  const cell = { width, height: rows === columns ? width : 13 };
  const about = escapeMarkup(`${deal.kind} · ${deal.goal} to win`);
  const cards = deal.cards.map(({ player, rows }, index) =>
    [
      `<section class="card"><h2>${escapeMarkup(player)}</h2><table>`,
      ...isLettered ? ["<tr><th>B</th><th>I</th><th>N</th><th>G</th><th>O</th></tr>"] : [],
      ...rows.map((row) => `<tr>${row.map((value) => cellHtml(value, cell)).join("")}</tr>`),
      `</table><p>${about} · card ${index + 1}</p></section>`,
    ].join("\n")
  );
  const calls = deal.calls.map((call) =>
    `<li>${isLettered ? `${"BINGO"[Math.floor((Number(call) - 1) / 15)]} ` : ""}${
      escapeMarkup(call)
    }</li>`
  );
  // The seed gives away the calls, so it is only on the caller's sheet.
  return `<!doctype html>
<html lang="${deal.calls.some((call) => /[가-힣]/.test(call)) ? "ko" : "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Bingo cards</title>
<style>
${STYLE}</style>
<body style="--across:${across};--height:${cell.height.toFixed(1)}mm">
${inRows(cards, across).map((band) => `<div class="band">\n${band.join("\n")}\n</div>`).join("\n")}
<section class="calls"><h2>Calls, in order (for the caller only)</h2>
<p>${about} · seed ${escapeMarkup(deal.seed)}</p>
<ol style="columns:${deal.calls.some((call) => textWidth(call) > 12) ? 2 : 4}">
${calls.join("\n")}
</ol></section>
</body>
</html>
`;
}
