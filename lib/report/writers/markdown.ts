import { printable } from "../../core/wording.ts";
import { escapeMarkdown } from "../../text/escape.ts";
import { EFFORT_TITLE } from "./effort_table.ts";
import { answerFirst } from "./answer.ts";
import { bracketLines } from "./bracket.ts";
import { alignOf, CROSSTABLE_LEGEND, type Grid } from "./sections.ts";
import { fromReport } from "./writer.ts";

function section(title: string, table?: Grid): string[] {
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

export const open = fromReport((report, isVerbose) => {
  const {
    headline,
    conclusion,
    parameters,
    paste,
    swiss,
    swissMatches,
    standings,
    versions,
    crosstable,
    faults,
    forbidden,
    effort,
    findings,
    remarks,
  } = answerFirst(report, isVerbose);
  const blocks = [
    `## ${escapeMarkdown(headline)}`,
    conclusion ? `**${escapeMarkdown(conclusion)}**` : "",
    ...remarks.map(({ label, text }) => `> **${label}:** ${escapeMarkdown(text)}`),
    // An indented block is shown as it is, whatever a name holds.
    ...report.knockout
      ? [
        "### Bracket",
        bracketLines(report.knockout.rounds).map((line) => `    ${line}`).join("\n"),
      ]
      : [],
    ...paste ? [paste.lead, `    ${printable(paste.bot)}`] : [],
    ...section("Parameters", parameters),
    ...section("Swiss table", swiss),
    ...section("Matches", swissMatches),
    ...section("Standings", standings),
    ...section("Versions", versions),
    findings.map(bullet).join("\n"),
    ...section(`Crosstable: ${CROSSTABLE_LEGEND}`, crosstable),
    ...section("Faults", faults),
    ...section("Forbidden moves", forbidden),
    ...section(EFFORT_TITLE, effort),
  ];
  return [blocks.filter((block) => block !== "").join("\n\n")];
});
