import type { BotModule } from "../../lib/core/bot.ts";
import type { ThirtyOneSettings, ThirtyOneView } from "../../lib/games/thirty_one/state.ts";
import random from "./random.ts";

/** From how many numbers are left to how many to say. */
type Policy = (left: number) => number;

/** Leaves a multiple of a full round before the number that decides, or says one and waits. */
function twoSeatPolicy({ maxStep, lastWins }: ThirtyOneSettings): Policy {
  return (left) => (lastWins ? left : left - 1) % (maxStep + 1) || 1;
}

/** Bounds the solver's work. Thousands of numbers from the target, no choice is measurably best. */
const MAX_SOLVER_STEPS = 3e7;

/**
 * Three or more seats have no one solution, as the others can gang up. This takes the least chance
 * of losing to random players, which is a forced win wherever there is one.
 */
function manySeatPolicy({ target, maxStep, lastWins }: ThirtyOneSettings, seats: number): Policy {
  const horizon = Math.min(target, Math.floor(MAX_SOLVER_STEPS / (seats * maxStep)));
  // risk[turn][left] is the chance of losing when the seat `turn` places after ours is to move.
  const risk = Array.from({ length: seats }, () => new Float64Array(horizon + 1));
  risk.forEach((row, turn) => row[0] = (turn === 1) === lastWins ? 0 : 1);
  const best = new Uint16Array(horizon + 1).fill(1);
  for (let left = 1; left <= horizon; left++) {
    for (let step = 2; step <= Math.min(maxStep, left); step++) {
      if (risk[1][left - step] < risk[1][left - best[left]]) best[left] = step;
    }
    risk[0][left] = risk[1][left - best[left]];
    for (let turn = 1; turn < seats; turn++) {
      const next = risk[(turn + 1) % seats];
      let sum = 0;
      for (let step = 1; step <= maxStep; step++) sum += next[Math.max(0, left - step)];
      risk[turn][left] = sum / maxStep;
    }
  }
  return (left) => left > horizon ? 1 : best[left];
}

/** By settings, then by seats, so that a run solves its game once. */
const policies = new WeakMap<ThirtyOneSettings, Policy[]>();

const perfect: BotModule<ThirtyOneView, ThirtyOneSettings> = (setup) => {
  const { settings, seats, options, rng } = setup;
  if (!policies.has(settings)) policies.set(settings, []);
  const policy = policies.get(settings)![seats] ??= seats === 2
    ? twoSeatPolicy(settings)
    : manySeatPolicy(settings, seats);
  const blunder = Number(options.blunder ?? 0);
  const careless = random(setup);
  return {
    move: (view) =>
      blunder > 0 && rng.float() < blunder
        ? careless.move(view)
        : policy(settings.target - view.count),
  };
};

export default perfect;
