import type { Standing } from "../report.ts";
import { csvRows } from "../../text/csv_rows.ts";
import { fromReport } from "./writer.ts";

const HEADING = "name,elo,elo_low,elo_high,wins,draws,losses,faults,games,score,group";
const FIELDS = HEADING.split(",") as (keyof Standing)[];

export const open = fromReport(({ standings }) => [
  csvRows([FIELDS, ...standings.map((row) => FIELDS.map((field) => row[field]))]).slice(0, -1),
]);
