import { brokenBotsError, tryBots, type Warn } from "../arena/admission.ts";
import { linesOf } from "../arena/game_runner.ts";
import { headerOf, type Plan } from "../arena/plan.ts";
import { Pool } from "../arena/pool.ts";
import { Schedule } from "../arena/schedule.ts";
import type { GameLine, RunHeader } from "../core/record.ts";
import { keyOf } from "../core/rng.ts";
import { plural } from "../core/wording.ts";
import type { Admission } from "../players/entry/admit.ts";
import type { Report } from "../report/report.ts";
import { Tally } from "../report/tally.ts";
import { RunOutput } from "../runs/run_output.ts";
import { resolveTournament, type TournamentOptions, type TournamentPlan } from "./options.ts";
import { checkSameRun, copyStoredGames } from "./resume.ts";

/** A tournament whose bots are known to start. Nothing is written yet. */
export interface Tournament {
  readonly plan: TournamentPlan;
  readonly header: RunHeader;
}

function storedOpenings(openings: NonNullable<Plan["openings"]>): RunHeader["openings"] {
  const words = keyOf(JSON.stringify(openings)).map((word) =>
    (word >>> 0).toString(16).padStart(8, "0")
  );
  return { count: openings.length, hash: words.join("") };
}

function checkAdmission(plan: TournamentPlan, admission: Admission): void {
  const { entrants, broken } = admission;
  if (broken.length === 0) return;
  const canGoOn = entrants.length >= 2 &&
    (plan.schedule !== "gauntlet" || entrants[0].name === plan.entrants[0].name);
  if (canGoOn && plan.skipBroken) return;
  throw brokenBotsError(admission, canGoOn ? "Add --skip-broken to play on with the rest" : "");
}

/** Tries the bots, and checks that a resumed run is still the same run. */
export async function prepareTournament(given: TournamentPlan, warn?: Warn): Promise<Tournament> {
  const admission = await tryBots(given, warn);
  checkAdmission(given, admission);
  const plan = { ...given, entrants: admission.entrants };
  const { openings, resumed, gate, shard } = plan;
  const header: RunHeader = {
    ...headerOf(plan),
    openings: openings && storedOpenings(openings),
    skipped: admission.broken.length > 0 ? admission.broken : undefined,
    gate,
    shard,
  };
  if (resumed) checkSameRun(plan.output!, resumed, header);
  if (resumed && resumed.hanpan !== header.hanpan) {
    warn?.(`this run was begun by hanpan ${resumed.hanpan}, whose search bots may have differed`);
  }
  if (openings && openings.length < plan.games / 2) {
    const [has, needs] = [plural(openings.length, "opening"), plural(plan.games / 2, "pair")];
    warn?.(`${has} for up to ${needs}: some will come round again`);
  }
  return { plan, header };
}

export async function playTournament(
  { plan, header }: Tournament,
  onGame?: (game: GameLine) => void,
  onProgress?: (played: number, planned: number, remark: () => string) => void,
): Promise<Report> {
  const { output, resumed } = plan;
  const tally = new Tally(header);
  const count = (game: GameLine): void => {
    tally.add(game);
    onGame?.(game);
  };
  let played = resumed ? copyStoredGames(output!, header, new Schedule(plan), count) : 0;
  using file = output === undefined
    ? undefined
    : new RunOutput(output, resumed && { append: true });
  if (!resumed) file?.save(`${JSON.stringify(header)}\n`);
  if (tally.decided) return tally.report();

  await using pool = new Pool(plan, { wantsLines: true, from: played });
  for await (const { text } of pool) {
    // A gate stops at the pair that decides it, whatever else has been played by then.
    let length = 0;
    for (const line of linesOf(text)) {
      count(JSON.parse(line));
      length += line.length + 1;
      played++;
      if (tally.decided) break;
    }
    file?.save(text.slice(0, length));
    if (tally.decided) break;
    onProgress?.(played, pool.length, () => tally.progress());
  }
  return tally.report();
}

/**
 * Plays a tournament, and gives its report, with the fields of `--format json`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { tournament } from "hanpan";
 *
 * const report = await tournament({ game: "omok", bots: ["greedy", "random"], gate: "stronger" });
 * assert.equal(report.sprt?.decision, "pass");
 * ```
 */
export async function tournament(options: TournamentOptions): Promise<Report> {
  const prepared = await prepareTournament(resolveTournament(options), options.onWarning);
  return await playTournament(prepared, options.onGame);
}
