import type { Tuning } from "../core/tuning.ts";

export const DEFAULT_GAMES = 10_000;
export const LEAST_GAMES = 10;

const GATE_SHARE = 0.2;
const MAX_GATE_PAIRS = 5000;

/** The trial takes this share of the tuning pairs only if no parameter changes a game. */
const TRIAL_SHARE = 0.2;
/** Fewer pairs than this may all be alike by chance, so a run that small has no trial. */
const LEAST_TRIAL_PAIRS = 10;
const MAX_TRIAL_PAIRS = 500;

/** Enough updates for a smooth path, and enough pairs between them to keep several jobs busy. */
const STAGES = 200;
const LEAST_STAGE_PAIRS = 4;
const MAX_STAGE_PAIRS = 64;

/** The last perturbation, as a share of each range. */
const C_END = 0.18;
/** A step is this over the root of the pairs, so chance alone moves a value as far in any run. */
const STEP_SCALE = 0.12;

/** How a run of `games` games is shared out, and how far its values move. */
export function shareBudget(
  games: number,
  parameters: number,
): Omit<Tuning, "name" | "bot" | "options" | "params"> {
  const gatePairs = Math.min(MAX_GATE_PAIRS, Math.floor(GATE_SHARE * games / 2));
  const pairs = games / 2 - gatePairs;
  const trialPairs = Math.min(MAX_TRIAL_PAIRS, Math.floor(TRIAL_SHARE * pairs / parameters));
  return {
    gate_games: 2 * gatePairs,
    trial_pairs: trialPairs < LEAST_TRIAL_PAIRS ? 0 : trialPairs,
    stage_pairs: Math.min(MAX_STAGE_PAIRS, Math.max(LEAST_STAGE_PAIRS, Math.ceil(pairs / STAGES))),
    c_end: C_END,
    step_end: Number((STEP_SCALE / Math.sqrt(pairs)).toPrecision(3)),
  };
}
