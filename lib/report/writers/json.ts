import { fromReport } from "./writer.ts";

// The LLR's path is there to be drawn, and would bury the figures that scripts want.
export const open = fromReport((report) => [
  JSON.stringify({ ...report, sprt: report.sprt && { ...report.sprt, path: undefined } }, null, 2),
]);
