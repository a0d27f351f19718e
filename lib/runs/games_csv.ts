import type { GameLine } from "../core/record.ts";
import { type CsvCell, csvRows } from "../text/csv_rows.ts";

const FIELDS = ["index", "players", "moves", "scores", "reason", "at_fault", "detail"] as const;

export const GAMES_CSV_HEADER: string = csvRows([FIELDS]);

/** A game a row. Lists are joined by spaces, but for names, which may hold spaces themselves. */
export function gamesCsv(games: readonly GameLine[]): string {
  return csvRows(games.map((game) =>
    FIELDS.map((field): CsvCell => {
      const value = game[field];
      return typeof value === "object" ? value.join(field === "players" ? " vs " : " ") : value;
    })
  ));
}
