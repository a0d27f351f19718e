/** A ladder of opponents for learners, in steps of about equal size. */

export interface Level {
  readonly nodes: number;
  /** The chance, on each move, of playing any of the candidate moves without a search. */
  readonly slips: number;
}

export const LEVELS: readonly Level[] = [
  { nodes: 1, slips: 0.5 },
  { nodes: 1, slips: 0.3 },
  { nodes: 1, slips: 0.1 },
  { nodes: 50, slips: 0.05 },
  { nodes: 150, slips: 0 },
  { nodes: 400, slips: 0 },
  { nodes: 1000, slips: 0 },
  { nodes: 2500, slips: 0 },
  { nodes: 7000, slips: 0 },
  { nodes: 20_000, slips: 0 },
];

/** The budget when neither an option nor the match sets a limit. */
export const DEFAULT_NODES = LEVELS[LEVELS.length - 1].nodes;
export const MAX_DEPTH = 99;
export const MAX_NODES = 1_000_000_000;
