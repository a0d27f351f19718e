import type { RunHeader } from "../core/record.ts";
import { plural, printable } from "../core/wording.ts";
import { Knockout, type KnockoutMatch, MAX_EXTRA_PAIRS } from "../pairing/knockout.ts";
import { Swiss } from "../pairing/swiss.ts";
import { shortList } from "./formatting.ts";
import type { Report } from "./report.ts";

/** A run whose pairings follow from its results, and which ends with a champion. */
export type Contest = Knockout | Swiss;

export function contestOf(header: RunHeader): Contest | undefined {
  const { schedule, games = 2, players = [], skipped = [] } = header;
  const [names, broken] = [players, skipped].map((bots) => bots.map(({ name }) => name));
  if (names.length === 0) return undefined;
  if (schedule === "knockout") return new Knockout(header.seeding ?? names, broken, games);
  return schedule === "swiss" ? new Swiss(names, games) : undefined;
}

function withRanks(report: Report, rankOf: (name: string) => number): Report["standings"] {
  return report.standings.map((row) => ({ ...row, rank: rankOf(row.name) }))
    .sort((a, b) => a.rank - b.rank);
}

function seedingWarnings(matches: readonly KnockoutMatch[]): string[] {
  const level = matches.filter((match) => match.decided_by === "seeding");
  if (level.length === 0) return [];
  const pairs = shortList(level.map(({ players }) => players.join(" against ")), 4);
  return [
    `${plural(level.length, "match", "matches")} stayed level after ${MAX_EXTRA_PAIRS} extra ` +
    `pairs, and went to the bot that was entered first: ${pairs}.`,
  ];
}

function withKnockout(report: Report, knockout: Knockout): Report {
  const rounds = knockout.rounds(), champion = rounds.at(-1)?.[0].winner ?? null;
  // The losers of a round share the place after all those who went through it.
  const rankOf = (name: string): number => {
    const lost = rounds.find((matches) =>
      matches.some(({ players, winner }) => players.includes(name) && (winner ?? name) !== name)
    );
    return 1 +
      (lost?.filter(({ winner, decided_by }) => winner !== null || !decided_by).length ?? 0);
  };
  const isUnfinished = report.complete && champion === null;
  return {
    ...report,
    complete: report.complete && !isUnfinished,
    standings: withRanks(report, rankOf),
    champion,
    knockout: { rounds },
    warnings: [
      ...isUnfinished ? ["The run is unfinished: its final has not been decided."] : [],
      ...report.warnings,
      ...seedingWarnings(rounds.flat()),
    ],
  };
}

function withSwiss(report: Report, swiss: Swiss): Report {
  const standings = swiss.standings(),
    ranks = new Map(standings.map(({ name, rank }) => [name, rank]));
  const isOutright = report.complete && standings[1]?.rank !== 1;
  return {
    ...report,
    standings: withRanks(report, (name) => ranks.get(name) ?? standings.length + 1),
    champion: isOutright ? standings[0].name : null,
    swiss: { rounds: swiss.finishedRounds, standings, matches: swiss.matches() },
  };
}

/** Adds the contest's own result, which also decides the order of the standings. */
export function withContest(report: Report, contest?: Contest): Report {
  if (!contest) return report;
  return contest instanceof Knockout ? withKnockout(report, contest) : withSwiss(report, contest);
}

/** One sentence on who won a contest that is over. */
export function contestConclusion(
  { champion, knockout, swiss, complete }: Report,
): string | undefined {
  if (!complete) return undefined;
  if (swiss && !champion) {
    const leaders = swiss.standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
    return `No champion: ${shortList(leaders)} are level on every tie-break.`;
  }
  if (!champion) return undefined;
  const how = knockout?.rounds.at(-1)?.[0].decided_by;
  const caveat = how === "seeding"
    ? ", by seeding after a level final"
    : how === "walkover"
    ? ", by a walkover"
    : "";
  return `Champion: ${printable(champion)}${caveat}.`;
}
