import { fromReport } from "./writer.ts";

// The LLR's path is long, and only the HTML chart needs it.
export const open = fromReport((report) => [
  JSON.stringify({ ...report, sprt: report.sprt && { ...report.sprt, path: undefined } }, null, 2),
]);
