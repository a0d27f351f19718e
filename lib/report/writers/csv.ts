import type { Report, Standing } from "../report.ts";
import { csvRows } from "../../text/csv_rows.ts";
import { parameterRows } from "./tuning.ts";
import { fromReport } from "./writer.ts";

const HEADING = "name,elo,elo_low,elo_high,wins,draws,losses,faults,games,score,group,rank";
const FIELDS = HEADING.split(",") as (keyof Row)[];

type Row = Partial<Record<keyof Standing | "skipped", string | number>>;

/** A bot that was skipped has a row with no figures, and its reason in a column before `rank`. */
export function standingRows({ standings, skipped }: Report): (string | number)[][] {
  const fields = skipped.length === 0 ? FIELDS : FIELDS.toSpliced(-1, 0, "skipped");
  const rows: Row[] = [
    ...standings,
    ...skipped.map(({ name, reason }) => ({ name, skipped: reason })),
  ];
  return [fields, ...rows.map((row) => fields.map((field) => row[field] ?? ""))];
}

export const open = fromReport((report) => [
  csvRows(report.tuning ? parameterRows(report) : standingRows(report)).slice(0, -1),
]);
