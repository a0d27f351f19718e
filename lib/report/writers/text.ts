import { printable } from "../../core/wording.ts";
import type { Report } from "../report.ts";
import { columns } from "../../text/columns.ts";
import { CROSSTABLE_LEGEND, type Grid, sectionsOf } from "./sections.ts";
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

export function reportText(report: Report): string[] {
  const {
    headline,
    standings,
    versions,
    crosstable,
    faults,
    forbidden,
    effort,
    findings,
    remarks,
  } = sectionsOf(report);
  const blocks = [
    [headline],
    tableLines(standings),
    tableLines(versions),
    ...crossBlocks(crosstable),
    tableLines(faults),
    tableLines(forbidden),
    tableLines(effort),
    findings,
    remarks.map(({ label, text }) => `${label}: ${text}`),
    report.gate ? [report.gate.conclusion] : [],
  ];
  return blocks.filter((block) => block.length > 0)
    .flatMap((block) => ["", ...block.map(printable)]).slice(1);
}

export const open = fromReport(reportText);
