import type { RunHeader } from "../../core/record.ts";
import type { Output } from "../../text/output.ts";
import type { OpenWriter, ReportWriter } from "./writer.ts";

export type { ReportWriter };

interface Format {
  load(): Promise<{ open: OpenWriter }>;
  readonly showsGames?: true;
  /** It has no room for notes and warnings. */
  readonly bare?: true;
}

const FORMATS = {
  text: { load: () => import("./text.ts") },
  json: { load: () => import("./json.ts") },
  csv: { load: () => import("./csv.ts"), bare: true },
  markdown: { load: () => import("./markdown.ts") },
  junit: { load: () => import("./junit.ts") },
  html: { load: () => import("./html/page.ts"), showsGames: true },
  pgn: { load: () => import("./pgn.ts"), showsGames: true, bare: true },
} satisfies Record<string, Format>;

export type ReportFormat = keyof typeof FORMATS;
export const REPORT_FORMATS = Object.keys(FORMATS) as readonly ReportFormat[];

const formatOf = (name: ReportFormat): Format => FORMATS[name];

/** Whether the format's writer looks at the games, and not just at the report. */
export function showsGames(format: ReportFormat): boolean {
  return formatOf(format).showsGames ?? false;
}

/** Whether the format holds the report's warnings and the gate's conclusion. */
export function showsWarnings(format: ReportFormat): boolean {
  return !formatOf(format).bare;
}

export async function openReport(
  format: ReportFormat,
  output: Output,
  header: RunHeader,
): Promise<ReportWriter> {
  return (await formatOf(format).load()).open(output, header);
}
