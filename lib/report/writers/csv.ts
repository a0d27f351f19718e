import type { Report, Standing } from "../report.ts";
import { csvRows } from "../../text/csv_rows.ts";
import { fromReport } from "./writer.ts";

const HEADING = "name,elo,elo_low,elo_high,wins,draws,losses,faults,games,score,group,rank";
const FIELDS = HEADING.split(",") as (keyof Standing)[];

export function standingRows({ standings }: Report): (string | number)[][] {
  return [FIELDS, ...standings.map((row) => FIELDS.map((field) => row[field]))];
}

export const open = fromReport((report) => [csvRows(standingRows(report)).slice(0, -1)]);
