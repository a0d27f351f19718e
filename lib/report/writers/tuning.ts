// What the formats show of a tuning run.
import { shellWord } from "../../text/escape.ts";
import type { Report } from "../report.ts";
import type { Grid } from "./sections.ts";

type Rows = (string | number)[][];

export function parametersTable({ tuning, params }: Report): Grid | undefined {
  if (!tuning || !params) return undefined;
  const rows = tuning.parameters.map(({ name, low, high, start, whole, ignored }) => [
    name,
    `${low}..${high}`,
    whole ? "whole" : "real",
    String(start),
    ignored ? "ignored" : tuning.outcome === "faults" ? "-" : String(params[name]),
  ]);
  const last = tuning.outcome === "unfinished" ? "So far" : "Tuned";
  return { rows: [["Parameter", "Range", "Numbers", "Start", last], ...rows], aligns: "lllr" };
}

/** The tuned bot as one word for a shell, and the line that leads up to it. */
export function botToPaste({ tuning }: Report): { lead: string; bot: string } | undefined {
  if (!tuning?.bot) return undefined;
  const lead = tuning.outcome === "better"
    ? "The bot to paste:"
    : "The bot as tuned, which has not been shown to be better:";
  return { lead, bot: shellWord(tuning.bot) };
}

export function parameterRows({ tuning, params }: Report): Rows {
  const rows = tuning?.parameters
    .map(({ name, start, low, high }) => [name, params![name], start, low, high]);
  return [["name", "value", "start", "low", "high"], ...rows ?? []];
}

export function pathRows({ tuning }: Report): Rows {
  const { parameters = [], path_games: games = [] } = tuning ?? {};
  return [
    ["games", ...parameters.map(({ name }) => name)],
    ...games.map((played, point) => [played, ...parameters.map(({ path }) => path[point])]),
  ];
}
