import { escapeMarkdown } from "../../text/escape.ts";
import {
  alignOf,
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

function section(title: string, table?: Table): string[] {
  if (!table) return [];
  const [heading, ...rows] = table.rows.map((row) => row.map(escapeMarkdown));
  const rule = heading.map((_, column) => alignOf(table, column) === "r" ? "--:" : ":--");
  const lines = [heading, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [`### ${title}`, lines.join("\n")];
}

/** A line may begin with a bot's name, which must not start a list of its own. */
function bullet(text: string): string {
  return `- ${escapeMarkdown(text).trimStart().replace(/^(\d*)([-+.)])/, "$1\\$2")}`;
}

export const open = fromReport((report) => {
  const blocks = [
    `## ${escapeMarkdown(headline(report))}`,
    report.gate ? `**${escapeMarkdown(report.gate.conclusion)}**` : "",
    ...remarks(report).map(({ label, text }) => `> **${label}:** ${escapeMarkdown(text)}`),
    ...section("Standings", standingsTable(report)),
    findings(report).map(bullet).join("\n"),
    ...section(`Crosstable: ${CROSSTABLE_KEY}`, crossTable(report)),
    ...section("Faults", faultsTable(report)),
  ];
  return [blocks.filter((block) => block !== "").join("\n\n")];
});
