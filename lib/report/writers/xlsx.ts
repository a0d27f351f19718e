import { loadWorkbookWriter } from "../../text/xlsx/load.ts";
import type { SheetToWrite } from "../../text/xlsx/write.ts";
import { gamesOf, type Report, scoreOf } from "../report.ts";
import { standingRows } from "./csv.ts";
import { ratedVersions, sectionsOf } from "./sections.ts";
import { parameterRows, pathRows } from "./tuning.ts";
import type { OpenWriter } from "./writer.ts";

const FORMATS = { elo: "0", elo_low: "0", elo_high: "0", score: "0.0%" };

function contestSheets({ swiss, knockout }: Report): SheetToWrite[] {
  const fields = ["name", "rank", "points", "buchholz", "game_points", "byes"] as const;
  const table = swiss?.standings.map((row) => fields.map((field) => row[field])) ?? [];
  const matches =
    swiss?.matches.map(({ round, players, points }) => [round, ...players, ...points]) ??
      knockout?.rounds.flatMap((matches, index) =>
        matches.map((
          { players, points, winner, decided_by },
        ) => [index + 1, ...players, ...points, winner, decided_by])
      ) ?? [];
  const heading = ["round", "name", "opponent", "points", "opponent_points"];
  return [
    { name: "swiss", rows: [[...fields], ...table] },
    {
      name: "matches",
      rows: [[...heading, ...knockout ? ["winner", "decided_by"] : []], ...matches],
    },
  ];
}

function sheetsOf(report: Report): SheetToWrite[] {
  const { headline, conclusion, paste, findings, remarks } = sectionsOf(report);
  const pairings = report.crosstable.filter(gamesOf).map((cell) => {
    const { name, opponent, wins, draws, losses } = cell;
    return [name, opponent, wins, draws, losses, scoreOf(cell)];
  });
  const faults = [...report.faults, ...report.forbidden]
    .map((
      { name, reason, count, index, detail, file },
    ) => [name, reason, count, index, detail, ...file ? [file] : []]);
  const versions = ratedVersions(report).map((
    row,
  ) => [
    row.name,
    row.elo,
    row.elo_low,
    row.elo_high,
    row.games,
    row.changed.join(", "),
    row.files[0],
  ]);
  const notes = [
    headline,
    ...conclusion ? [conclusion] : [],
    ...paste ? [paste.lead, paste.bot] : [],
    ...remarks.map(({ label, text }) => `${label}: ${text}`),
    ...findings,
  ];
  return [
    { name: "parameters", rows: parameterRows(report) },
    { name: "paths", rows: pathRows(report) },
    { name: "standings", rows: standingRows(report) },
    ...contestSheets(report),
    {
      name: "pairings",
      rows: [["name", "opponent", "wins", "draws", "losses", "score"], ...pairings],
    },
    {
      name: "faults",
      rows: [
        ["name", "reason", "games", "first_game", "detail", ...report.pool ? ["file"] : []],
        ...faults,
      ],
    },
    {
      name: "versions",
      rows: [["name", "elo", "elo_low", "elo_high", "games", "changed", "first_run"], ...versions],
    },
    { name: "notes", rows: [["note"], ...notes.map((text) => [text])] },
  ].filter(({ rows }) => rows.length > 1).map((sheet) => ({
    ...sheet,
    formats: sheet.name === "paths" ? {} : FORMATS,
  }));
}

export const open: OpenWriter = (output) => {
  output.refuseTerminal("xlsx");
  return {
    add() {},
    async finish(report) {
      output.write(await (await loadWorkbookWriter()).workbookBytes(sheetsOf(report)));
    },
  };
};
