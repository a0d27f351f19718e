import { loadWorkbookWriter } from "../../text/xlsx/load.ts";
import type { SheetToWrite } from "../../text/xlsx/write.ts";
import { gamesOf, type Report, scoreOf } from "../report.ts";
import { standingRows } from "./csv.ts";
import { ratedVersions, sectionsOf } from "./sections.ts";
import type { OpenWriter } from "./writer.ts";

const FORMATS = { elo: "0", elo_low: "0", elo_high: "0", score: "0.0%" };

function sheetsOf(report: Report): SheetToWrite[] {
  const { headline, findings, remarks } = sectionsOf(report);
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
    ...report.gate ? [report.gate.conclusion] : [],
    ...remarks.map(({ label, text }) => `${label}: ${text}`),
    ...findings,
  ];
  return [
    { name: "standings", rows: standingRows(report) },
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
  ].filter(({ rows }) => rows.length > 1).map((sheet) => ({ ...sheet, formats: FORMATS }));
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
