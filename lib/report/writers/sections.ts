// Plain, unescaped text for the text, Markdown and HTML reports.
import { contestConclusion } from "../contest.ts";
import { clip, grouped, plural } from "../../core/wording.ts";
import { gameName, percent, signed } from "../formatting.ts";
import {
  type CrossCell,
  type FaultSummary,
  type Report,
  scoreOf,
  type Standing,
  type VersionSummary,
} from "../report.ts";
import { effortTable } from "./effort_table.ts";
import { botToPaste, parametersTable } from "./tuning.ts";

export interface Grid {
  /** The first row is the heading. */
  readonly rows: readonly (readonly string[])[];
  /** An `l` or an `r` for each column; the last repeats. */
  readonly aligns: string;
}

export function alignOf({ aligns }: Grid, column: number): string {
  return aligns[Math.min(column, aligns.length - 1)];
}

/** Past this, a crosstable is too wide to read, and only the JSON holds it. */
const MAX_CROSSTABLE_BOTS = 64;

export const CROSSTABLE_LEGEND = "each row's score against each column, in percent";

function range(low: number, high: number): string {
  return `${signed(low)} to ${signed(high)}`;
}

/**
 * Best first within each group, since ratings do not compare across groups.
 * Ties share a `place`, but each bot has a `number` of its own.
 */
export function ranking(
  { standings, champion }: Report,
): (Standing & { place: string; number: string })[] {
  // A knockout or a Swiss ranks all its bots together.
  const groups = Map.groupBy(standings, ({ group }) => champion === undefined ? group : 1);
  return [...groups].sort(([a], [b]) => a - b).flatMap(([group, members]) =>
    members.map((row, index) => {
      const label = (index: number): string => `${groups.size > 1 ? `${group}.` : ""}${index + 1}`;
      return { ...row, place: label(row.rank - 1), number: label(index) };
    })
  );
}

/** A rating and its interval. Around 0 they need their signs, and on an anchored scale they do not. */
function ratingCells(
  { elo, elo_low: low, elo_high: high, name }: Standing,
  { anchors }: Report,
): string[] {
  if (!anchors) return [signed(elo), range(low, high)];
  const plain = (value: number): string => signed(value).replace("+", "");
  return [plain(elo), Object.hasOwn(anchors, name) ? "anchor" : `${plain(low)} to ${plain(high)}`];
}

function standingsTable(report: Report): Grid | undefined {
  if (report.standings.length === 0) return undefined;
  const rows = ranking(report).map((row) => [
    row.place,
    row.name,
    ...ratingCells(row, report),
    percent(row.score),
    ...[row.wins, row.draws, row.losses, row.faults].map(grouped),
  ]);
  const heading = ["#", "Bot", "Elo", "95% interval", "Score", "Wins", "Draws", "Losses", "Faults"];
  return { rows: [heading, ...rows], aligns: "rlr" };
}

/** In a pool: the rated versions of each bot that has several, oldest first. */
export function ratedVersions({ pool, standings }: Report): (VersionSummary & Standing)[] {
  const byName = new Map(standings.map((row) => [row.name, row]));
  return (pool?.versions ?? []).flatMap((version) => {
    const row = byName.get(version.name);
    return row ? [{ ...version, ...row }] : [];
  });
}

function versionsTable(report: Report): Grid | undefined {
  const rows = ratedVersions(report).map((row, place, all) => {
    const before = all[place - 1];
    const isComparable = before?.bot === row.bot && before.group === row.group;
    return [
      row.name,
      ...ratingCells(row, report),
      isComparable ? signed(row.elo - before.elo) : "-",
      grouped(row.games),
      row.changed.join(", ") || "-",
      row.files[0],
    ];
  });
  const heading = ["Version", "Elo", "95% interval", "Gain", "Games", "Changed", "First run"];
  return rows.length === 0 ? undefined : { rows: [heading, ...rows], aligns: "lrrrrl" };
}

/** Rows and columns in ranking order, or nothing if there are too few or too many bots. */
export function crossCells(report: Report): (CrossCell | undefined)[][] | undefined {
  const bots = ranking(report);
  if (bots.length < 3 || bots.length > MAX_CROSSTABLE_BOTS) return undefined;
  const byName = Map.groupBy(report.crosstable, ({ name }) => name);
  return bots.map((bot) =>
    bots.map(({ name }) => byName.get(bot.name)?.find(({ opponent }) => opponent === name))
  );
}

function crossTable(report: Report): Grid | undefined {
  const bots = ranking(report);
  const rows = crossCells(report)?.map((row, rank) => [
    bots[rank].number,
    bots[rank].name,
    ...row.map((met) => met ? percent(scoreOf(met), 0).slice(0, -1) : "-"),
  ]);
  return rows &&
    { rows: [["#", "Bot", ...bots.map(({ number }) => number)], ...rows], aligns: "rlr" };
}

function lossTable(faults: readonly FaultSummary[], cause: string): Grid | undefined {
  if (faults.length === 0) return undefined;
  const rows = faults.map(({ name, reason, count, index, detail, file }) => [
    name,
    reason === "forbidden" ? "forbidden move" : reason,
    grouped(count),
    `${gameName({ index, file })}${detail ? `: ${clip(detail.replace(/\s+/g, " "), 200)}` : ""}`,
  ]);
  return { rows: [["Bot", cause, "Games", "First seen"], ...rows], aligns: "llrl" };
}

function matchLines({ match }: Report): string[] {
  if (!match) return [];
  const { name, opponent, elo, elo_low: low, elo_high: high, pentanomial, method } = match;
  const los = match.los > 0.999
    ? "over 99.9%"
    : match.los < 0.001
    ? "under 0.1%"
    : percent(match.los);
  return [
    `${name} against ${opponent}: ${percent(match.score)}, worth ${signed(elo)} Elo ` +
    `(${range(low, high)}${method === "sweep" ? ", with a virtual draw" : ""}), LOS ${los}`,
    ...pentanomial
      ? [`Pairs in which ${name} took 0, 0.5, 1, 1.5, 2 points: ${pentanomial.join(", ")}`]
      : [],
  ];
}

/** The figures that are no part of a table, a line each. */
function findings(report: Report): string[] {
  const { first_move: firstMove, first_move_advantage: advantage, sprt, swap2 } = report;
  const lines = matchLines(report);
  if (swap2 && swap2.black_score !== null) {
    lines.unshift(
      `Offered three stones, bots took black in ${plural(swap2.took_black, "game")}, white in ` +
        `${grouped(swap2.took_white)}, and placed two more in ${grouped(swap2.placed_two)}; ` +
        `black scored ${percent(swap2.black_score)}`,
    );
  }
  if (firstMove) {
    lines.unshift(
      `${swap2 ? "Proposing" : "Moving first"} scored ${percent(firstMove.score)} and is worth ${
        signed(advantage)
      } Elo ` +
        `(${range(firstMove.elo_low, firstMove.elo_high)}); the ratings allow for it`,
    );
  }
  if (sprt) {
    lines.push(
      `SPRT of ${sprt.elo0} against ${sprt.elo1} Elo, alpha ${sprt.alpha}, beta ${sprt.beta}: ` +
        `LLR ${signed(sprt.llr, 2)} (fails at ${signed(sprt.lower, 2)}, ` +
        `passes at ${signed(sprt.upper, 2)})`,
    );
  }
  return lines;
}

function swissTable({ swiss }: Report): Grid | undefined {
  if (!swiss?.rounds) return undefined;
  const rows = swiss.standings.map(({ rank, name, points, buchholz, game_points, byes }) =>
    [rank, name, points, buchholz, game_points, byes].map(String)
  );
  return {
    rows: [["#", "Bot", "Points", "Buchholz", "Game points", "Byes"], ...rows],
    aligns: "rlr",
  };
}

function swissMatchesTable({ swiss }: Report): Grid | undefined {
  if (!swiss?.rounds) return undefined;
  const rows = swiss.matches.map((
    { round, players, points },
  ) => [String(round), players[0], points.join("-"), players[1]]);
  return { rows: [["Round", "Bot", "Result", "Opponent"], ...rows], aligns: "rl" };
}

/** The text that the formats for people show. */
export function sectionsOf(report: Report) {
  const { title, games, seed, pool, standings, warnings, skipped, notes } = report;
  const labelled = (label: string, texts: readonly string[]) =>
    texts.map((text) => ({ label, text }));
  const source = pool ? ` from ${plural(pool.runs, "run")}` : "";
  const tooWide =
    `The crosstable of more than ${MAX_CROSSTABLE_BOTS} bots is only in --format json.`;
  return {
    headline: `${title}: ${plural(games, "game")}${source}${seed === null ? "" : `, seed ${seed}`}`,
    /** The gate's verdict, or who is champion. */
    conclusion: report.gate?.conclusion ?? contestConclusion(report),
    parameters: parametersTable(report),
    paste: botToPaste(report),
    swiss: swissTable(report),
    swissMatches: swissMatchesTable(report),
    standings: standingsTable(report),
    versions: versionsTable(report),
    crosstable: crossTable(report),
    faults: lossTable(report.faults, "Fault"),
    forbidden: lossTable(report.forbidden, "Loss"),
    effort: effortTable(report),
    findings: findings(report),
    remarks: [
      ...labelled("Warning", warnings),
      ...labelled("Skipped", skipped.map(({ name, reason }) => `${name}: ${reason}`)),
      ...labelled("Note", standings.length > MAX_CROSSTABLE_BOTS ? [...notes, tooWide] : notes),
    ],
  };
}
