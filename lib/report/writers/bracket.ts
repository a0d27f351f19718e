import { printable } from "../../core/wording.ts";
import type { KnockoutMatch } from "../../pairing/knockout.ts";
import { padded, textWidth } from "../../text/columns.ts";

export type Rounds = readonly (readonly KnockoutMatch[])[];

const REMARKS = {
  "games": "",
  "extra-pairs": "extra pairs",
  "faults": "fewer faults",
  "seeding": "seeding",
  "walkover": "walkover",
  "bye": "bye",
};

export function roundName(matches: number): string {
  return { 1: "Final", 2: "Semi-finals", 4: "Quarter-finals" }[matches] ??
    `Round of ${2 * matches}`;
}

/** How a match was decided, if not by its games alone. */
export function remarkOn({ decided_by: decision }: KnockoutMatch): string {
  return decision ? REMARKS[decision] : "";
}

function winnerLabel(match: KnockoutMatch): string {
  const { winner, points, games, decided_by: decision } = match;
  if (winner === null) return decision ? "(nobody)" : "?";
  if (decision === "bye") return printable(winner);
  const score = games > 0 ? points.toSorted((a, b) => b - a).join("-") : "";
  return `${printable(winner)} (${[score, remarkOn(match)].filter(Boolean).join(", ")})`;
}

/** The bracket in plain characters: the entrants on the left, and the champion on the right. */
export function bracketLines(rounds: Rounds): string[] {
  const entrants = rounds[0].flatMap(({ players }) =>
    players.map((name) => printable(name ?? "(bye)"))
  );
  const columns = [entrants, ...rounds.map((matches) => matches.map(winnerLabel))];
  const widths = columns.map((labels) => Math.max(...labels.map(textWidth)) + 2);
  return Array.from(
    { length: 2 * entrants.length - 1 },
    (_, row) =>
      columns.map((labels, column) => {
        // A column's labels are `step` rows apart, and each two of them are joined half way.
        const step = 2 ** (column + 1), offset = (row + 1) % (2 * step);
        const label = labels[(row + 1 - step / 2) / step];
        if (column === rounds.length) return label === undefined ? "" : `- ${label}`;
        if (label !== undefined) {
          const line = "-".repeat(widths[column] - textWidth(label) - 1);
          return `${column > 0 ? "- " : ""}${label} ${line}+`;
        }
        const joint = offset === step ? "+" : offset > step / 2 && offset < 1.5 * step ? "|" : " ";
        return padded("", widths[column] + (column > 0 ? 2 : 0)) + joint;
      }).join("").trimEnd(),
  );
}
