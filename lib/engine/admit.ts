import { admitAll, brokenBotsError } from "../arena/admission.ts";
import type { Plan } from "../arena/plan.ts";
import { Fault } from "../core/fault.ts";
import { probeProgram } from "../players/entry/admit.ts";
import type { Entrant } from "../players/entry/entrant.ts";
import { openPlayer } from "../players/open_player.ts";
import type { Player } from "../players/player.ts";

/** Gomocup's boards. A program that cannot play one may simply crash on it. */
const TRIAL_SIZES = [15, 20];

/**
 * Checks that the plan's bot runs. The manager has named no size or rule yet, so a program that
 * refuses the ones it is tried with is let through.
 */
export async function admitBot(plan: Plan): Promise<Entrant> {
  const [entrant] = plan.entrants, { name, source } = entrant;
  if (source.kind !== "exec") return (await admitAll(plan)).entrants[0];
  let fault: Fault;
  for (const size of TRIAL_SIZES) {
    const rules = { ...plan.rules, settings: { ...plan.rules.settings, size } };
    let player: Player | undefined;
    try {
      // Opening it throws for a rule that the protocol cannot name.
      player = await openPlayer(entrant, { ...plan, rules });
      return await probeProgram(entrant, source, { ...plan, rules });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (player && error.reason === "protocol") return entrant;
      fault = error;
      if (fault.reason !== "crash") break;
    }
  }
  throw brokenBotsError({ entrants: [], broken: [{ name, reason: fault!.message }], warnings: [] });
}
