import { grouped } from "../../../core/wording.ts";
import { signed } from "../../formatting.ts";
import type { Report, SprtSummary, Standing } from "../../report.ts";

/** Maps `low` and `high` to percentages, as an attribute's text. */
export function scale(low: number, high: number, from = 0, to = 100): (value: number) => string {
  return (value) => (from + (to - from) * (value - low) / (high - low || 1)).toFixed(2);
}

/** Draws each bot's rating and interval on one shared scale, with a line at 0 or the anchor. */
export function intervalBars({ standings, anchors = {} }: Report): (bot: Standing) => string {
  const [origin = 0] = Object.values(anchors);
  const x = scale(
    Math.min(...standings.map((bot) => bot.elo_low)),
    Math.max(...standings.map((bot) => bot.elo_high)),
    3,
    97,
  );
  return ({ elo, elo_low: low, elo_high: high }) =>
    `<svg class="bar" aria-hidden="true">` +
    `<line class="zero" x1="${x(origin)}%" x2="${x(origin)}%" y2="100%"/>` +
    `<line class="span" x1="${x(low)}%" x2="${x(high)}%" y1="50%" y2="50%"/>` +
    `<circle cx="${x(elo)}%" cy="50%" r="4"/></svg>`;
}

/** The LLR's walk between its bounds. Only the line is stretched, so the labels stay legible. */
export function llrChart({ path, lower, upper, games, llr }: SprtSummary): string {
  const x = scale(0, games, 1, 99);
  const y = scale(Math.min(lower, llr), Math.max(upper, llr), 88, 12);
  const rule = (kind: string, value: number): string =>
    `<line class="${kind}" x2="100%" y1="${y(value)}%" y2="${y(value)}%"/>`;
  const points = path.map(([played, value]) => `${x(played)},${y(value)}`).join(" ");
  return `<svg class="llr" role="img" aria-label="The log-likelihood ratio as the games went by">
${rule("pass", upper)}${rule("zero", 0)}${rule("fail", lower)}
<text y="${y(upper)}%" dy="-7">passes at ${signed(upper, 2)}</text>
<text y="${y(lower)}%" dy="18">fails at ${signed(lower, 2)}</text>
<text x="100%" y="${y(lower)}%" dy="18" text-anchor="end">0 to ${grouped(games)} games</text>
<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="${points}"/></svg>
<circle cx="${x(games)}%" cy="${y(llr)}%" r="4"/></svg>`;
}
