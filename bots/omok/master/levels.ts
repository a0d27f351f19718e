/** A ladder of opponents for learners, in steps of about equal size. */

export interface Level {
  readonly nodes: number;
  /** The chance, on each move, of playing one of the likelier moves at random, without a search. */
  readonly slips: number;
}

/** Teachers mark against these, so a stronger engine gets fewer nodes or more slips. */
export const LEVELS: readonly Level[] = [
  { nodes: 1, slips: 0.53 },
  { nodes: 1, slips: 0.33 },
  { nodes: 1, slips: 0.13 },
  { nodes: 7, slips: 0 },
  { nodes: 34, slips: 0 },
  { nodes: 72, slips: 0 },
  { nodes: 185, slips: 0 },
  { nodes: 420, slips: 0 },
  { nodes: 1150, slips: 0 },
  { nodes: 2700, slips: 0 },
];

/** The budget when neither an option nor the match sets a limit. */
export const DEFAULT_NODES = 20_000;
export const MAX_DEPTH = 99;
export const MAX_NODES = 1_000_000_000;
