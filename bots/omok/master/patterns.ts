/** Folds the four line shapes of a cell into one pattern: what a stone there would threaten. */

import { type Rule, RULES } from "../../../lib/games/omok/rules.ts";
import { Shape } from "./shapes.ts";

/** Weakest first. FOUR_PLUS is a four that also builds on another line. */
export const Threat = {
  NONE: 0,
  DOUBLE_THREE: 1,
  FOUR: 2,
  FOUR_PLUS: 3,
  FOUR_THREE: 4,
  OPEN_FOUR: 5,
  FIVE: 6,
} as const;

/**
 * A pattern is 16 bits: the threat in the lowest three, then SUSPECT, then the number of its
 * combination of shapes. A suspect cell may be forbidden; only `isForbidden` can tell.
 */
export const SUSPECT = 8;

/** Every choice of four shapes, each sorted strongest first. */
export const COMBINATIONS: readonly (readonly number[])[] = listCombinations();

function listCombinations(): number[][] {
  const all = [];
  for (let a = 0; a < 16; a++) {
    for (let b = 0; b <= a; b++) {
      for (let c = 0; c <= b; c++) for (let d = 0; d <= c; d++) all.push([a, b, c, d]);
    }
  }
  return all;
}

/** The place in COMBINATIONS of four shapes in any order. */
function combinationOf(p: number, q: number, r: number, s: number): number {
  const highs = Math.min(Math.max(p, q), Math.max(r, s));
  const lows = Math.max(Math.min(p, q), Math.min(r, s));
  const a = Math.max(p, q, r, s), b = Math.max(highs, lows), c = Math.min(highs, lows);
  return a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 +
    Math.min(p, q, r, s);
}

/** Whether the rule forbids this colour any moves. */
export function hasBans(rule: Rule, colour: number): boolean {
  return RULES[rule].sides[colour].bans.length > 0;
}

function threatOf(first: number, second: number): number {
  if (first === Shape.OPEN_FOUR || second === Shape.FOUR) return Threat.OPEN_FOUR;
  if (first !== Shape.FOUR) return second >= Shape.OPEN_THREE ? Threat.DOUBLE_THREE : Threat.NONE;
  if (second >= Shape.OPEN_THREE) return Threat.FOUR_THREE;
  return second >= Shape.OPEN_TWO ? Threat.FOUR_PLUS : Threat.FOUR;
}

function patternOf(combination: number, rule: Rule, colour: number): number {
  const shapes = COMBINATIONS[combination];
  if (shapes.includes(Shape.FIVE)) return combination << 4 | Threat.FIVE;
  const threat = threatOf(shapes[0], shapes[1]);
  if (!hasBans(rule, colour)) return combination << 4 | threat;
  // Forbidden cells share two combinations, so that their weights are learnt apart from the rest.
  if (shapes[0] === Shape.BANNED || (rule === "renju" && shapes[1] >= Shape.FOUR)) {
    return combinationOf(Shape.BANNED, 0, 0, 0) << 4 | SUSPECT;
  }
  const threes = shapes.filter((shape) => shape >= Shape.OPEN_THREE && shape < Shape.FOUR);
  if (threes.length < 2) return combination << 4 | threat;
  return combinationOf(Shape.BANNED, Shape.OPEN_ONE, 0, 0) << 4 | SUSPECT | threat;
}

/** The pattern for each colour and four shapes of four bits each, at `colour << 16 | shapes`. */
export function buildPatternTable(rule: Rule): Uint16Array {
  const [black, white] = [0, 1].map((colour) =>
    COMBINATIONS.map((_, combination) => patternOf(combination, rule, colour))
  );
  const table = new Uint16Array(2 << 16);
  for (let word = 0; word < 1 << 16; word++) {
    const combination = combinationOf(word & 15, word >> 4 & 15, word >> 8 & 15, word >> 12);
    table[word] = black[combination];
    table[1 << 16 | word] = white[combination];
  }
  return table;
}
