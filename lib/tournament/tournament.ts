import { brokenBotsError, tryBots } from "../arena/admission.ts";
import { linesOf } from "../arena/game_runner.ts";
import { withGameLoaded } from "../arena/options.ts";
import { ListQueue } from "../arena/list_queue.ts";
import { headerOf } from "../arena/plan.ts";
import { Pool } from "../arena/pool.ts";
import { Schedule } from "../arena/schedule.ts";
import { InputError } from "../core/input_error.ts";
import type { GameLine, RunHeader } from "../core/record.ts";
import { plural } from "../core/wording.ts";
import type { Admission } from "../players/entry/admit.ts";
import type { Report } from "../report/report.ts";
import { Tally } from "../report/tally.ts";
import { lockRunFile } from "../runs/run_lock.ts";
import { RunOutput, sizeOf } from "../runs/run_output.ts";
import { changedArgumentWarnings, resumeWarnings } from "./changed_bots.ts";
import { resolveTournament, type TournamentOptions, type TournamentPlan } from "./options.ts";
import { copyStoredGames, resumedHeader } from "./resume.ts";

/** A tournament whose bots are known to start. Nothing is written yet. */
export interface Tournament {
  readonly plan: TournamentPlan;
  readonly header: RunHeader;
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
export async function prepareTournament(given: TournamentPlan): Promise<Tournament> {
  const admission = await tryBots(given);
  checkAdmission(given, admission);
  const plan = { ...given, entrants: admission.entrants };
  const { openings, output, resumed, gate, shard, warn } = plan;
  let header: RunHeader = {
    ...headerOf(plan),
    skipped: admission.broken.length > 0 ? admission.broken : undefined,
    gate,
    shard,
  };
  if (resumed) {
    header = resumedHeader(output!, resumed, header, warn);
    resumeWarnings(plan, output!).forEach(warn);
  }
  if (openings && openings.length < plan.games / 2) {
    const [has, needs] = [plural(openings.length, "opening"), plural(plan.games / 2, "pair")];
    warn(`${has} for up to ${needs}: some will come round again`);
  }
  return { plan, header };
}

/** Opens the run file to add games to. Those that it holds already go to `onStored`. */
function openRunFile(
  { plan, header }: Tournament,
  onStored: (game: GameLine) => void,
): RunOutput | undefined {
  const { output } = plan;
  if (output === undefined) return undefined;
  using stack = new DisposableStack();
  stack.use(lockRunFile(output));
  if (sizeOf(output) !== plan.outputSize) {
    throw new InputError("it was written to while the bots were starting. Try again", {
      file: output,
    });
  }
  if (plan.resumed) return copyStoredGames(output, header, new Schedule(plan), onStored);
  const file = new RunOutput(output, stack.move());
  file.save(`${JSON.stringify(header)}\n`);
  return file;
}

export async function playTournament(
  { plan, header }: Tournament,
  onGame?: (game: GameLine) => void,
  onProgress?: (played: number, planned: number, remark: () => string) => void,
): Promise<Report> {
  const tally = new Tally(header);
  let played = 0;
  const count = (game: GameLine): void => {
    played++;
    tally.add(game);
    onGame?.(game);
  };
  using file = openRunFile({ plan, header }, count);
  if (tally.decided) return tally.report();

  await using pool = new Pool(plan, { wantsLines: true, from: played });
  const { schedule, capacity: { workers, maxProcesses, isCrowded } } = pool;
  const queue = isCrowded && !plan.fresh
    ? new ListQueue(schedule, {
      from: played,
      jobs: Math.max(1, workers),
      maxProcesses: Math.max(1, maxProcesses),
    })
    : undefined;
  for await (const { text } of queue ? pool.play(queue) : pool) {
    // A gate stops at the pair that decides it, whatever else has been played by then.
    let length = 0;
    for (const line of linesOf(text)) {
      count(JSON.parse(line));
      length += line.length + 1;
      if (tally.decided) break;
    }
    file?.save(text.slice(0, length));
    if (tally.decided) break;
    onProgress?.(queue?.finished ?? played, schedule.length, () => tally.progress());
  }
  changedArgumentWarnings(plan).forEach(plan.warn);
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
  const prepared = await prepareTournament(resolveTournament(await withGameLoaded(options)));
  return await playTournament(prepared, options.onGame);
}
