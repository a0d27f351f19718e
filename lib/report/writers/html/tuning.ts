import { grouped } from "../../../core/wording.ts";
import { escapeMarkup } from "../../../text/escape.ts";
import type { Report, TunedParameter, TuningSummary } from "../../report.ts";
import { botToPaste, parametersTable } from "../tuning.ts";
import { scale } from "./charts.ts";
import { tableSection } from "./markup.ts";
import styles from "./tuning.css" with { type: "text" };

/** One parameter's path through its whole range. Only the line is stretched, not the labels. */
function pathChart(param: TunedParameter, value: number, tuning: TuningSummary): string {
  const { low, high, start, path, ignored } = param, name = escapeMarkup(param.name);
  const x = scale(0, tuning.games, 1, 99), y = scale(low, high, 88, 12);
  const rule = (kind: string, at: number): string =>
    `<line class="${kind}" x2="100%" y1="${y(at)}%" y2="${y(at)}%"/>`;
  const points = path.map((at, point) => `${x(tuning.path_games[point])},${y(at)}`).join(" ");
  const caption = ignored ? "ignored by the bot" : `from ${start} to ${value}`;
  return `<figure><figcaption><b>${name}</b> <small>${caption}</small></figcaption>
<svg role="img" aria-label="The value of ${name} as the games went by">
${rule("end", high)}${rule("end", low)}${rule("zero", start)}${rule("pass", value)}
<text y="${y(high)}%" dy="-6">${high}</text><text y="${y(low)}%" dy="16">${low}</text>
<text x="100%" y="${y(low)}%" dy="16" text-anchor="end">0 to ${grouped(tuning.games)} games</text>
<svg viewBox="0 0 100 100" preserveAspectRatio="none"><polyline points="${points}"/></svg>
</svg></figure>`;
}

export function tuningSections(report: Report): string[] {
  const { tuning, params } = report, paste = botToPaste(report);
  if (!tuning || !params) return [];
  const charts = tuning.parameters.map((param) => pathChart(param, params[param.name], tuning));
  const legend = "the dashed line is the start, and the green one the result";
  return [
    `<style>${styles}</style>`,
    paste ? `<p id="paste">${paste.lead} <code>${escapeMarkup(paste.bot)}</code></p>` : "",
    tableSection("parameters", "Parameters", parametersTable(report)),
    tuning.path_games.length > 1 && tuning.outcome !== "faults"
      ? `<section id="paths"><h2>Paths <small>${legend}</small></h2>
<div>${charts.join("\n")}</div></section>`
      : "",
  ];
}
