import { printable } from "../../core/wording.ts";
import type { Report } from "../report.ts";
import { columns } from "../../text/columns.ts";
import { answerFirst } from "./answer.ts";
import { bracketLines } from "./bracket.ts";
import { CROSSTABLE_LEGEND, type Grid } from "./sections.ts";
import { fromReport } from "./writer.ts";

/** A wider crosstable is cut into blocks, so that it fits a terminal. */
const BLOCK_COLUMNS = 15;

function tableLines(table?: Grid): string[] {
  if (!table) return [];
  return columns(table.rows.map((row) => row.map(printable)), table.aligns);
}

function crossBlocks(table?: Grid): string[][] {
  if (!table) return [];
  const blocks: string[][] = [];
  for (let start = 2; start < table.rows[0].length; start += BLOCK_COLUMNS) {
    const rows = table.rows
      .map((row) => [...row.slice(0, 2), ...row.slice(start, start + BLOCK_COLUMNS)]);
    blocks.push(tableLines({ ...table, rows }));
  }
  blocks[0].unshift(`Crosstable: ${CROSSTABLE_LEGEND}`);
  return blocks;
}

export function reportText(report: Report, isVerbose = true): string[] {
  const sections = answerFirst(report, isVerbose);
  const blocks = [
    sections.conclusion ? [sections.conclusion] : [],
    sections.paste ? [sections.paste.lead, sections.paste.bot] : [],
    [sections.headline, ...sections.standings ? [] : sections.findings],
    report.knockout ? bracketLines(report.knockout.rounds) : [],
    tableLines(sections.parameters),
    ...[sections.swiss, sections.swissMatches, sections.standings, sections.versions].map(
      tableLines,
    ),
    ...crossBlocks(sections.crosstable),
    ...[sections.faults, sections.forbidden, sections.effort].map(tableLines),
    sections.standings ? sections.findings : [],
    sections.remarks.map(({ label, text }) => `${label}: ${text}`),
  ];
  return blocks.filter((block) => block.length > 0)
    .flatMap((block) => ["", ...block.map(printable)]).slice(1);
}

export const open = fromReport(reportText);
