/**
 * How much depth each move gets, and when a position is not worth searching. The constants were
 * tuned together in self-play. Depth is in sixteenths of a ply, and a move's surprise is minus the
 * logarithm of its probability of being best, in sixteenths of a bit.
 */

const FUTILITY_BASE = 9;
const FUTILITY_SLOPE = 48;
const PRESSED_FUTILITY = 146;
const RAZOR_BASE = 199;
const RAZOR_SLOPE = 209;
const SURPLUS_REDUCTION = 1;
const NO_MOVE_REDUCTION = 12;
const SINGULAR_DEPTH = 118;
const SINGULAR_MARGIN = 15;
const QUIET_COST = 16;
const FOUR_COST = 9;
const DEFENCE_COST = 9;
const PRUNE_BASE = 63;
const PRUNE_SLOPE = 15;
const PRINCIPAL_PRUNE = 13;
const DEFICIT_PRUNE = 10;
const REDUCTION_FREE = 38;
const REDUCTION_SLOPE = 10;
const REDUCTION_DEPTH = 1;
const CUT_REDUCTION = 8;
const PRINCIPAL_RELIEF = 10;
const DEFICIT_REDUCTION = 7;
/** Leads and deficits are clamped to this. */
const MAX_GAP = 400;

/** How far above beta the evaluation must be for the position to count as refuted unsearched. */
export function futilityMargin(depth: number, pressed: boolean): number {
  return FUTILITY_BASE + (pressed ? PRESSED_FUTILITY : 0) + (FUTILITY_SLOPE * depth >> 4);
}

/** How far below alpha it must be for only a win by fours to be worth looking for. */
export function razorMargin(depth: number): number {
  return RAZOR_BASE + (RAZOR_SLOPE * depth >> 4);
}

/** A position gets less depth if it is new, or if its evaluation is `surplus` above beta. */
export function trimDepth(depth: number, isNew: boolean, surplus: number): number {
  if (isNew && depth > 3 * QUIET_COST) depth -= NO_MOVE_REDUCTION;
  return Math.max(1, depth - (Math.max(0, Math.min(surplus, MAX_GAP)) * SURPLUS_REDUCTION >> 6));
}

/** How far a move must lead all others to be searched a ply deeper; 0 if too shallow to ask. */
export function singularMargin(depth: number): number {
  return depth < SINGULAR_DEPTH ? 0 : SINGULAR_MARGIN * depth >> 4;
}

/** Forcing play costs less depth than quiet play. */
export function moveCost(isFour: boolean, defending: boolean): number {
  return isFour ? FOUR_COST : defending ? DEFENCE_COST : QUIET_COST;
}

/** How far the evaluation is below alpha. A larger deficit prunes unlikely moves sooner. */
export function deficitOf(guess: number, alpha: number): number {
  return Math.max(0, Math.min(MAX_GAP, alpha - guess));
}

/** Moves more surprising than this are not searched. */
export function maxSurprise(depth: number, isPrincipal: boolean, deficit: number): number {
  return PRUNE_BASE + (PRUNE_SLOPE * depth >> 4) +
    (isPrincipal ? PRINCIPAL_PRUNE : -deficit * DEFICIT_PRUNE >> 6);
}

/** How much less depth a later move gets, unless it then beats alpha. */
export function reduction(
  surprise: number,
  depth: number,
  isPrincipal: boolean,
  expectCut: boolean,
  deficit: number,
): number {
  const slope = REDUCTION_SLOPE + (REDUCTION_DEPTH * depth >> 7);
  const base = Math.max(0, surprise - REDUCTION_FREE) * slope >> 4;
  if (isPrincipal) return base - PRINCIPAL_RELIEF;
  return base + (expectCut ? CUT_REDUCTION : 0) + (deficit * DEFICIT_REDUCTION >> 6);
}
