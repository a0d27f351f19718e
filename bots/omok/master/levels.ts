/** A ladder of opponents for learners, in steps of about equal size. */

export interface Level {
  readonly nodes: number;
  /** The chance, on each move, of playing one of the likelier moves at random, without a search. */
  readonly slips: number;
}

export const LEVELS: readonly Level[] = [
  { nodes: 1, slips: 0.4 },
  { nodes: 1, slips: 0.13 },
  { nodes: 6, slips: 0 },
  { nodes: 45, slips: 0 },
  { nodes: 200, slips: 0 },
  { nodes: 450, slips: 0 },
  { nodes: 1100, slips: 0 },
  { nodes: 2800, slips: 0 },
  { nodes: 7000, slips: 0 },
  { nodes: 20_000, slips: 0 },
];

/** The budget when neither an option nor the match sets a limit. */
export const DEFAULT_NODES = LEVELS[LEVELS.length - 1].nodes;
export const MAX_DEPTH = 99;
export const MAX_NODES = 1_000_000_000;
