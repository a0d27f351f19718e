import type { Game } from "../../core/game.ts";
import type { RunHeader } from "../../core/record.ts";
import type { Report, ReportGame } from "../report.ts";
import type { Output } from "../../text/output.ts";

export interface ReportWriter {
  /** Call for each game, in schedule order. */
  add(game: ReportGame): void;
  finish(report: Report): void | Promise<void>;
}

/** What each format's module exports. `game` is the run's game module, if it is at hand. */
export type OpenWriter = (output: Output, header: RunHeader, game?: Game) => ReportWriter;

/** A format that needs only the finished report. */
export function fromReport(lines: (report: Report) => Iterable<string>): OpenWriter {
  return (output) => ({ add: () => {}, finish: (report) => output.lines(lines(report)) });
}
