import type { RunHeader } from "../../core/record.ts";
import type { Report, ReportGame } from "../report.ts";
import type { Output } from "../../text/output.ts";

export interface ReportWriter {
  /** Call for each game, in schedule order. */
  add(game: ReportGame): void;
  finish(report: Report): void | Promise<void>;
}

/** What each format's module exports. */
export type OpenWriter = (output: Output, header: RunHeader) => ReportWriter;

/** A format that needs only the finished report. */
export function fromReport(lines: (report: Report) => Iterable<string>): OpenWriter {
  return (output) => ({ add: () => {}, finish: (report) => output.lines(lines(report)) });
}
