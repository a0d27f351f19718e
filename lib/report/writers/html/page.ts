import type { GameLine } from "../../../core/record.ts";
import { grouped, plural } from "../../../core/wording.ts";
import { type Report, scoreOf, type Standing } from "../../report.ts";
import { escapeMarkup } from "../../../text/escape.ts";
import { rulesOf } from "../../../runs/run_file.ts";
import {
  alignOf,
  crossCells,
  CROSSTABLE_LEGEND,
  type Grid,
  ranking,
  ratedVersions,
  sectionsOf,
} from "../sections.ts";
import type { OpenWriter } from "../writer.ts";
import { intervalBars, llrChart } from "./charts.ts";
import styles from "./page.css" with { type: "text" };
import { type ViewerData, viewerDataOf } from "./viewer_data.ts";
import { GameSample } from "./sample.ts";
import viewer from "./viewer.js" with { type: "text" };

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/** Adds to a cell: markup `after` it, or `attributes` on it. The heading is row -1. */
type Decorate = (row: number, column: number) => { after?: string; attributes?: string } | void;

function tableSection(id: string, title: string, table?: Grid, decorate?: Decorate): string {
  if (!table) return "";
  const [heading, ...rows] = table.rows.map((cells, row) => {
    const tag = row === 0 ? "th" : "td";
    const markup = cells.map((text, column) => {
      const { after = "", attributes = "" } = decorate?.(row - 1, column) ?? {};
      const left = alignOf(table, column) === "l";
      const content = left ? `<span>${escapeMarkup(text)}</span>` : escapeMarkup(text);
      return `<${tag}${left ? ` class="left"` : ""}${attributes}>${content}</${tag}>${after}`;
    });
    return `<tr>${markup.join("")}</tr>`;
  });
  return `<section id="${id}"><h2>${title}</h2><div class="scroll" tabindex="0"><table>
<thead>${heading}</thead><tbody>${rows.join("\n")}</tbody></table></div></section>`;
}

/** Puts a bar after the Elo of each of `bots`, which is in `eloColumn`. */
function withBars(report: Report, bots: readonly Standing[], eloColumn: number): Decorate {
  const bar = intervalBars(report);
  return (row, column) => {
    if (column !== eloColumn) return;
    return { after: row < 0 ? "<td></td>" : `<td class="plot">${bar(bots[row])}</td>` };
  };
}

function versionsSection(report: Report, table?: Grid): string {
  const versions = ratedVersions(report), bars = withBars(report, versions, 1);
  return tableSection("versions", "Versions <small>oldest first</small>", table, (row, column) => {
    const beginsBot = row > 0 && versions[row].bot !== versions[row - 1].bot;
    return beginsBot && column === 0 ? { attributes: " data-first" } : bars(row, column);
  });
}

function crossSection(report: Report, table?: Grid): string {
  const cells = crossCells(report);
  const title = `Crosstable <small>${CROSSTABLE_LEGEND}</small>`;
  return tableSection("crosstable", title, table, (row, column) => {
    const cell = cells?.[row]?.[column - 2];
    if (!cell) return;
    const { opponent, wins, draws, losses } = cell;
    const lead = 2 * scoreOf(cell) - 1;
    const tip = `against ${opponent}: won ${wins}, drew ${draws}, lost ${losses}`;
    const shade = `--${lead < 0 ? "behind" : "ahead"}:${Math.abs(lead).toFixed(2)}`;
    return { attributes: ` style="${shade}" title="${escapeMarkup(tip)}"` };
  });
}

function gamesSection(report: Report, data?: ViewerData): string {
  if (!data || report.games === 0) return "";
  const held = data.games.length;
  const of = `of the ${plural(report.games, "game")}`;
  const whole = "<code>hanpan replay FILE --index N</code> shows any game of the run file.";
  if (held === 0) return `<p id="held">This page has room for none ${of}. ${whole}</p>`;
  const holds = held === report.games
    ? `This page holds every game of the run.`
    : `This page holds ${grouped(held)} ${of}, listed below: an even spread through the run` +
      `${report.faults.length > 0 ? ", and the first of each kind of fault" : ""}. ${whole}`;
  const options = data.games.map(({ label }) => `<option>${escapeMarkup(label)}</option>`);
  const button = (id: string, label: string, face: string): string =>
    `<button id="${id}" aria-label="${label}" title="${label}">${face}</button>`;
  const json = JSON.stringify(data, (key, value) => key === "label" ? undefined : value);
  return `<section id="games"><h2>Games</h2><p id="held">${holds}</p>
<noscript><p>Stepping through games needs JavaScript.</p></noscript>
<select id="game" aria-label="Game">${options.join("\n")}</select>
<div id="viewer"><div id="position"></div><div id="side"><div id="controls">
${button("start", "SegmentStart", "|&lt;")}${button("back", "Previous move", "&lt;")}
<input id="step" type="range" min="0" aria-label="Move">
${button("forward", "Next move", "&gt;")}${button("end", "End", "&gt;|")}</div>
<p id="status" aria-live="polite"></p><p id="verdict"></p><div id="moves"></div>
<p class="hint">Keys: <kbd>←</kbd> <kbd>→</kbd> a move, <kbd>Home</kbd> <kbd>End</kbd> either end,
<kbd>p</kbd> <kbd>n</kbd> the previous or next game.</p></div></div></section>
<script id="data" type="application/json">${json.replace(/</g, "\\u003c")}</script>
<script type="module">${viewer}</script>`;
}

function page(report: Report, data?: ViewerData): string[] {
  const { gate, sprt } = report;
  const { headline, standings, versions, crosstable, faults, forbidden, findings, remarks } =
    sectionsOf(
      report,
    );
  const title = escapeMarkup(headline);
  const banners = (isWanted: (label: string) => boolean): string[] =>
    remarks.filter(({ label }) => isWanted(label)).map(({ label, text }) =>
      `<p class="banner ${label.toLowerCase()}"><b>${label}:</b> ${escapeMarkup(text)}</p>`
    );
  return [
    `<!doctype html><html lang="en"><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">`,
    `<title>${title}</title><style>${styles}</style></head><body><main><h1>${title}</h1>`,
    gate ? `<p id="gate" class="banner ${gate.decision}">${escapeMarkup(gate.conclusion)}</p>` : "",
    ...banners((label) => label === "Warning"),
    tableSection("standings", "Standings", standings, withBars(report, ranking(report), 2)),
    ...banners((label) => label !== "Warning"),
    `<ul>${findings.map((line) => `<li>${escapeMarkup(line)}</li>`).join("")}</ul>`,
    sprt?.games ? `<section id="progress"><h2>The gate's LLR</h2>${llrChart(sprt)}</section>` : "",
    versionsSection(report, versions),
    crossSection(report, crosstable),
    tableSection("faults", "Faults", faults),
    tableSection("forbidden", "Forbidden moves", forbidden),
    gamesSection(report, data),
    "</main></body></html>",
  ].filter((part) => part !== "");
}

export const open: OpenWriter = (output, header) => {
  const sample = new GameSample();
  return {
    add: (game) => sample.add(game),
    finish(report) {
      const games = sample.games() as GameLine[];
      output.lines(
        page(report, report.game === null ? undefined : viewerDataOf(rulesOf(header), games)),
      );
    },
  };
};
