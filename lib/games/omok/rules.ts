/** What wins for one colour, judged in each direction by itself. */
export interface WinCondition {
  /** Whether six or more in a row wins, as five does. */
  readonly overlineWins: boolean;
  /** Whether a five wins with an opposing stone directly beyond each end. */
  readonly blockedFiveWins: boolean;
}

export type Ban = "double three" | "double four" | "overline";

/** The rules for one colour. */
export interface Side {
  readonly goal: WinCondition;
  /** Shapes that lose, unless the same stone wins. */
  readonly bans: readonly Ban[];
}

export interface RuleSet {
  /** Black's, then white's. */
  readonly sides: readonly [Side, Side];
  /** The rule's number in Gomocup's `INFO rule` and in SGF's `RU`, if it has one. */
  readonly gomocup?: number;
}

const FIVE_OR_MORE: WinCondition = { overlineWins: true, blockedFiveWins: true };
const EXACTLY_FIVE: WinCondition = { overlineWins: false, blockedFiveWins: true };
const UNBLOCKED_FIVE: WinCondition = { overlineWins: false, blockedFiveWins: false };

function both(goal: WinCondition, ...bans: Ban[]): [Side, Side] {
  return [{ goal, bans }, { goal, bans }];
}

export const RULE_NAMES = ["freestyle", "standard", "renju", "caro", "korean"] as const;
export type Rule = typeof RULE_NAMES[number];

export const RULES: Readonly<Record<Rule, RuleSet>> = {
  freestyle: { sides: both(FIVE_OR_MORE), gomocup: 0 },
  standard: { sides: both(EXACTLY_FIVE), gomocup: 1 },
  renju: {
    sides: [
      { goal: EXACTLY_FIVE, bans: ["overline", "double four", "double three"] },
      { goal: FIVE_OR_MORE, bans: [] },
    ],
    gomocup: 4,
  },
  caro: { sides: both(UNBLOCKED_FIVE), gomocup: 9 },
  korean: { sides: both(EXACTLY_FIVE, "double three") },
};

export const MIN_SIZE = 5;
export const MAX_SIZE = 22;

export type OmokSettings = {
  readonly rule: Rule;
  readonly size: number;
  /** The game is drawn after this many moves. */
  readonly maxMoves?: number;
  /** Under swap2 the bots choose their colours. Only a league's rule needs `"none"` to undo it. */
  readonly openingRule?: "swap2" | "none";
  /** The Gomocup league that the other settings, and the bots' limits, default to. */
  readonly league?: string;
};
