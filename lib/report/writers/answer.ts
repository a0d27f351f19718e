/** The report for a terminal or a job summary: the answer first, and the statistics on request. */

import { grouped } from "../../core/wording.ts";
import { percent, shortList, signed } from "../formatting.ts";
import type { MatchSummary, Report } from "../report.ts";
import { ASSUMED_ADVANTAGE_NOTE, ASSUMED_GAP_NOTE } from "../standings.ts";
import { sectionsOf } from "./sections.ts";

function matchConclusion({ name, opponent, elo_low, elo_high }: MatchSummary): string {
  if (elo_low > 0) return `${name} played better than ${opponent}.`;
  if (elo_high < 0) return `${opponent} played better than ${name}.`;
  return `These games do not show which of ${name} and ${opponent} is stronger.`;
}

/** Who leads, and whether that lead is more than the ratings' intervals. */
function leagueConclusion({ standings, complete }: Report): string | undefined {
  const [first, second] = standings;
  if (!second || standings.some(({ group }) => group !== first.group)) return undefined;
  const leaders = standings.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const soFar = complete ? "" : " so far";
  if (leaders.length > 1) return `${shortList(leaders)} share first place${soFar}.`;
  const doubt = first.elo_low > second.elo_high ? "" : `, but ${second.name} may be as strong`;
  return `${first.name} is first${soFar}${doubt}.`;
}

function scoreLines(match: MatchSummary, { standings }: Report): string[] {
  const { name, opponent, score, elo, elo_low: low, elo_high: high } = match;
  const { wins, draws, losses, games } = standings.find((row) => row.name === name)!;
  // With no game lost, or none won, the games bound the gap on one side only.
  const gap = score === 1 && low > 0
    ? `at least ${signed(low)} Elo`
    : score === 0 && high < 0
    ? `${signed(high)} Elo or less`
    : `${signed(elo)} Elo (95% interval ${signed(low)} to ${signed(high)})`;
  const counted = games === match.games ? "That is" : "In whole pairs that is";
  return [
    `${name} won ${grouped(wins)}, drew ${grouped(draws)} and lost ${
      grouped(losses)
    } against ${opponent}.`,
    `${counted} ${percent(score)}, or ${gap}.`,
  ];
}

/** Without `isVerbose`, two bots get one Elo figure and no table, and no note explains a hidden figure. */
export function answerFirst(report: Report, isVerbose: boolean): ReturnType<typeof sectionsOf> {
  const all = sectionsOf(report), { pool, anchors } = report;
  const isContest = report.champion !== undefined;
  const match = isContest || anchors || pool?.versions.length ? undefined : report.match;
  const conclusion = all.conclusion ??
    (isContest ? undefined : match ? matchConclusion(match) : leagueConclusion(report));
  if (isVerbose) return { ...all, conclusion };
  const isHidden = (text: string): boolean =>
    text === ASSUMED_ADVANTAGE_NOTE || match !== undefined && text.endsWith(ASSUMED_GAP_NOTE);
  return {
    ...all,
    conclusion,
    standings: match ? undefined : all.standings,
    findings: match ? scoreLines(match, report) : [],
    remarks: all.remarks.filter(({ text }) => !isHidden(text)),
  };
}
