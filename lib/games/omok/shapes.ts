import type { WinCondition } from "./rules.ts";

/**
 * A window is a point and the five on each side of it along one line, which is as far as any rule
 * looks. It is two 11-bit masks, own and opposing stones; a point off the board is set in both.
 */
export const REACH = 5;
export const WINDOW_MASK = (1 << (2 * REACH + 1)) - 1;
export const CENTRE = 1 << REACH;

/** A shape is what a stone at a window's centre makes in that line, packed into these bits. */
export const WINS = 1;
export const OVERLINE = 2;
const FOURS_SHIFT = 2;
const COMPLETIONS_SHIFT = 4;
const KNOWN = 1 << 15;

/** How many fours: one line can hold two, as in `X.XXX.X`. A straight four is one. */
export function foursIn(shape: number): number {
  return (shape >> FOURS_SHIFT) & 3;
}

/** The window's points that would make a straight four. Any at all make the shape a three. */
export function completionsIn(shape: number): number {
  return (shape >> COMPLETIONS_SHIFT) & WINDOW_MASK & ~CENTRE;
}

/** Stored in the centre's bit of the completions, which is otherwise unused. */
export const STRAIGHT_FOUR = CENTRE << COMPLETIONS_SHIFT;

/** The bits just beyond each end of the run through the centre, and the run's length. */
function runOf(stones: number): { ends: [number, number]; length: number } {
  let [low, high] = [REACH, REACH];
  while (low > 0 && stones >> (low - 1) & 1) low--;
  while (stones >> (high + 1) & 1) high++;
  return { ends: [1 << low >> 1, 2 << high & WINDOW_MASK], length: high - low + 1 };
}

function classify(goal: WinCondition, ownMask: number, foeMask: number): number {
  const own = ownMask & ~foeMask | CENTRE;
  const foes = foeMask & ~ownMask;
  const empty = WINDOW_MASK & ~(own | foeMask);
  const wins = (stones: number): boolean => {
    const { ends, length } = runOf(stones);
    if (length !== 5) return length > 5 && goal.overlineWins;
    return goal.blockedFiveWins || !ends.every((end) => end & foes);
  };
  const winningEnds = (stones: number): number =>
    runOf(stones).ends.filter((end) => end & empty && wins(stones | end)).length;
  const isStraightFour = (stones: number): boolean =>
    runOf(stones).length === 4 && winningEnds(stones) === 2;

  if (wins(own)) return WINS;
  if (runOf(own).length > 5) return OVERLINE;
  if (isStraightFour(own)) return STRAIGHT_FOUR | 1 << FOURS_SHIFT;
  const fours = winningEnds(own);
  if (fours > 0) return fours << FOURS_SHIFT;
  const completions = runOf(own).ends.filter((end) => end & empty && isStraightFour(own | end));
  return completions.reduce((mask, end) => mask | end, 0) << COMPLETIONS_SHIFT;
}

function withoutCentre(mask: number): number {
  return mask & (CENTRE - 1) | mask >> (REACH + 1) << REACH;
}

/** The shapes of all windows under one goal, each worked out the first time it is met. */
export class ShapeTable {
  static readonly #tables = new Map<WinCondition, ShapeTable>();
  readonly #goal: WinCondition;
  readonly #shapes = new Uint16Array(1 << (4 * REACH));

  private constructor(goal: WinCondition) {
    this.#goal = goal;
  }

  static for(goal: WinCondition): ShapeTable {
    if (!this.#tables.has(goal)) this.#tables.set(goal, new ShapeTable(goal));
    return this.#tables.get(goal)!;
  }

  shape(own: number, foe: number): number {
    const index = withoutCentre(own) << (2 * REACH) | withoutCentre(foe);
    return (this.#shapes[index] ||= classify(this.#goal, own, foe & ~CENTRE) | KNOWN) ^ KNOWN;
  }
}
