import { fromReport } from "./writer.ts";

// The paths of the LLR and of tuned parameters are long, and only the charts need them.
export const open = fromReport((report) => {
  const sprt = report.sprt && { ...report.sprt, path: undefined };
  const parameters = report.tuning?.parameters.map((one) => ({ ...one, path: undefined }));
  const tuning = report.tuning && { ...report.tuning, parameters, path_games: undefined };
  return [JSON.stringify({ ...report, sprt, tuning }, null, 2)];
});
