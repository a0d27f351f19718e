import type { BotModule } from "../../lib/core/bot.ts";
import type { ThirtyOneSettings, ThirtyOneView } from "../../lib/games/thirty_one/state.ts";
import random from "./random.ts";

/** Gives how many numbers to say, from how many are left. */
type Strategy = (left: number) => number;

/** Leaves the opponent a multiple of `maxStep + 1` before the winning number. If it cannot, says one. */
function twoSeatStrategy({ maxStep, lastWins }: ThirtyOneSettings): Strategy {
  return (left) => (lastWins ? left : left - 1) % (maxStep + 1) || 1;
}

/** Bounds the solver's work. Thousands of numbers from the target, no choice is measurably best. */
const MAX_SOLVER_STEPS = 3e7;

/**
 * Three or more seats have no one solution, as the others can gang up. This takes the least chance
 * of losing to random players, which is a forced win wherever there is one.
 */
function manySeatStrategy(
  { target, maxStep, lastWins }: ThirtyOneSettings,
  seats: number,
): Strategy {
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
const strategies = new WeakMap<ThirtyOneSettings, Strategy[]>();

const perfect: BotModule<ThirtyOneView, ThirtyOneSettings> = (setup) => {
  const { settings, seats, options, rng } = setup;
  if (!strategies.has(settings)) strategies.set(settings, []);
  const strategy = strategies.get(settings)![seats] ??= seats === 2
    ? twoSeatStrategy(settings)
    : manySeatStrategy(settings, seats);
  const blunder = Number(options.blunder ?? 0);
  const careless = random(setup);
  return {
    move: (view) =>
      blunder > 0 && rng.float() < blunder
        ? careless.move(view)
        : strategy(settings.target - view.count),
  };
};

export default perfect;
