/** How much depth each move gets, and when a position is not worth searching. */

import { parameters } from "./parameters.ts";

const tuned = parameters;
const QUIET_COST = 16;
/** Leads and deficits are clamped to this. */
const MAX_GAP = 400;

/** How far above beta the evaluation must be for the position to count as refuted unsearched. */
export function futilityMargin(depth: number, pressed: boolean, improving: boolean): number {
  return tuned.futilityBase + (pressed ? tuned.pressedFutility : 0) -
    (improving ? tuned.improvingFutility : 0) +
    (tuned.futilitySlope * depth >> 4);
}

/** How far below alpha it must be for only a win by fours to be worth looking for. */
export function razorMargin(depth: number): number {
  return tuned.razorBase + (tuned.razorSlope * depth >> 4);
}

/** A position gets less depth if it is new, and more if its evaluation is `surplus` above beta. */
export function adjustDepth(depth: number, isNew: boolean, surplus: number): number {
  if (isNew && depth > 3 * QUIET_COST) depth -= tuned.noMoveReduction;
  return Math.max(
    1,
    depth + (Math.max(0, Math.min(surplus, MAX_GAP)) * tuned.surplusExtension >> 6),
  );
}

/** How far a move must lead all others to be searched a ply deeper; 0 if too shallow to ask. */
export function singularMargin(depth: number): number {
  return depth < tuned.singularDepth ? 0 : tuned.singularMargin * depth >> 4;
}

/** Forcing play costs less depth than quiet play. */
export function moveCost(isFour: boolean, defending: boolean): number {
  return isFour ? tuned.fourCost : defending ? tuned.defenceCost : QUIET_COST;
}

/** How far the evaluation is below alpha. A larger deficit prunes unlikely moves sooner. */
export function deficitOf(guess: number, alpha: number): number {
  return Math.max(0, Math.min(MAX_GAP, alpha - guess));
}

/** Moves more surprising than this are not searched. */
export function maxSurprise(
  depth: number,
  isRoot: boolean,
  isPrincipal: boolean,
  deficit: number,
  improving: boolean,
): number {
  return tuned.pruneBase + (tuned.pruneSlope * depth >> 4) + (isRoot ? tuned.rootPrune : 0) +
    (improving ? tuned.improvingPrune : 0) +
    (isPrincipal ? tuned.principalPrune : -deficit * tuned.deficitPrune >> 6);
}

/** How much less depth a later move gets, unless it then beats alpha. */
export function reduction(
  surprise: number,
  depth: number,
  isPrincipal: boolean,
  expectCut: boolean,
  deficit: number,
): number {
  const slope = tuned.reductionSlope + (tuned.reductionDepth * depth >> 7);
  const base = Math.max(0, surprise - tuned.reductionFree) * slope >> 4;
  if (isPrincipal) return base - tuned.principalRelief;
  return base - (expectCut ? tuned.cutRelief : 0) + (deficit * tuned.deficitReduction >> 6);
}
