/**
 * The search's constants, tuned together in self-play. Only training/tunable.ts changes them.
 * Depth is in sixteenths of a ply, and a move's surprise is minus the logarithm of its probability
 * of being best, in sixteenths of a bit.
 */
export const parameters = {
  // selectivity.ts
  futilityBase: 9,
  futilitySlope: 48,
  pressedFutility: 146,
  razorBase: 199,
  razorSlope: 209,
  surplusReduction: 1,
  noMoveReduction: 12,
  singularDepth: 118,
  singularMargin: 15,
  fourCost: 9,
  defenceCost: 9,
  pruneBase: 63,
  pruneSlope: 15,
  principalPrune: 13,
  deficitPrune: 10,
  reductionFree: 38,
  reductionSlope: 10,
  reductionDepth: 1,
  cutReduction: 8,
  principalRelief: 10,
  deficitReduction: 7,
  // heuristics.ts
  killerBonus: 25,
  historyWeight: 55,
  correctionWeight: 18,
};
