import { printable } from "../../core/wording.ts";
import type { Report } from "../report.ts";
import { columns } from "../../text/columns.ts";
import {
  crossTable,
  CROSSTABLE_KEY,
  faultsTable,
  findings,
  headline,
  remarks,
  standingsTable,
  type Table,
} from "./layout.ts";
import { fromReport } from "./writer.ts";

/** A wider crosstable is cut into blocks, so that it fits a terminal. */
const OPPONENTS_A_BLOCK = 15;

function tableLines(table?: Table): string[] {
  if (!table) return [];
  return columns(table.rows.map((row) => row.map(printable)), table.aligns);
}

function crossBlocks(table?: Table): string[][] {
  if (!table) return [];
  const blocks: string[][] = [];
  for (let start = 2; start < table.rows[0].length; start += OPPONENTS_A_BLOCK) {
    const rows = table.rows
      .map((row) => [...row.slice(0, 2), ...row.slice(start, start + OPPONENTS_A_BLOCK)]);
    blocks.push(tableLines({ ...table, rows }));
  }
  blocks[0].unshift(`Crosstable: ${CROSSTABLE_KEY}`);
  return blocks;
}

export function reportText(report: Report): string[] {
  const blocks = [
    [headline(report)],
    tableLines(standingsTable(report)),
    ...crossBlocks(crossTable(report)),
    tableLines(faultsTable(report)),
    findings(report),
    remarks(report).map(({ label, text }) => `${label}: ${text}`),
    report.gate ? [report.gate.conclusion] : [],
  ];
  return blocks.filter((block) => block.length > 0)
    .flatMap((block) => ["", ...block.map(printable)]).slice(1);
}

export const open = fromReport(reportText);
