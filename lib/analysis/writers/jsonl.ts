import { gameAnalysis } from "../analysis.ts";
import type { OpenWriter } from "./writer.ts";

export const open: OpenWriter = (output) => ({
  add(game) {
    output.lines([JSON.stringify(gameAnalysis(game))]);
    output.flush();
  },
  finish: () => {},
});
