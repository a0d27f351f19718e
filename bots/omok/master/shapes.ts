/** Names the shape that a stone would make along one line, by table look-up. */

import { type Rule, RULES } from "../../../lib/games/omok/rules.ts";

/**
 * Weakest first. Each shape is defined by what one more stone can turn it into, and the wider
 * variants have more points that do so. BANNED is black's overline or one-line 4-4 under renju.
 */
export const Shape = {
  DEAD: 0,
  CLOSED_ONE: 1,
  OPEN_ONE: 2,
  CLOSED_TWO: 3,
  WIDE_CLOSED_TWO: 4,
  OPEN_TWO: 5,
  WIDE_OPEN_TWO: 6,
  WIDEST_OPEN_TWO: 7,
  CLOSED_THREE: 8,
  WIDE_CLOSED_THREE: 9,
  OPEN_THREE: 10,
  WIDE_OPEN_THREE: 11,
  FOUR: 12,
  OPEN_FOUR: 13,
  FIVE: 14,
  BANNED: 15,
} as const;

/**
 * A half line is the five points on one side of a cell: five bits of black stones, then five of
 * white, with both set off the board. `pairs[before[a] + after[b]]` holds black's shape in its low
 * four bits and white's in its high four.
 */
export interface LineTables {
  readonly before: Int32Array;
  readonly after: Int32Array;
  readonly pairs: Uint8Array;
}

// Here a half line is text, nearest point first: own stone, empty, opposing stone, wall.
const OWN = "x", EMPTY = ".", OPPONENT = "o", WALL = "#";

/** How many points to each side decide a shape. Only an overline ban or a block needs the fifth. */
export function reachOf(rule: Rule): number {
  return rule === "freestyle" ? 4 : 5;
}

/** One colour's half lines, numbered. Nothing beyond a block matters, so few are distinct. */
class HalfLines {
  readonly texts: string[] = [];
  readonly #ids = new Map<string, number>();

  constructor(readonly rule: Rule) {}

  idOf(text: string): number {
    const block = text.search(/[o#]/);
    if (block >= 0) text = text.slice(0, block) + (this.rule === "caro" ? text[block] : WALL);
    if (!this.#ids.has(text)) this.#ids.set(text, this.texts.push(text) - 1);
    return this.#ids.get(text)!;
  }

  /** For each half line, those that result from putting `stone` on each of its empty points. */
  successors(stone: string): number[][] {
    return this.texts.map((text) =>
      [...text].flatMap((point, i) =>
        point === EMPTY ? [this.idOf(text.slice(0, i) + stone + text.slice(i + 1))] : []
      )
    );
  }
}

/** The shape that is one stone short of `best`, which `ways` different points would make. */
function shapeLeadingTo(best: number, ways: number): number {
  if (best === Shape.OPEN_FOUR) return ways > 1 ? Shape.WIDE_OPEN_THREE : Shape.OPEN_THREE;
  if (best === Shape.FOUR) return ways > 2 ? Shape.WIDE_CLOSED_THREE : Shape.CLOSED_THREE;
  if (best === Shape.OPEN_THREE) return Shape.OPEN_TWO + Math.min(2, Math.max(0, ways - 2));
  if (best === Shape.CLOSED_THREE) return ways > 3 ? Shape.WIDE_CLOSED_TWO : Shape.CLOSED_TWO;
  if (best === Shape.OPEN_TWO) return Shape.OPEN_ONE;
  return best === Shape.CLOSED_TWO ? Shape.CLOSED_ONE : Shape.DEAD;
}

/** Each shape's narrowest variant, with BANNED counted as no shape at all. */
const FAMILY = Uint8Array.of(0, 1, 2, 3, 3, 5, 5, 5, 8, 8, 10, 10, 12, 13, 14, 0);

/** One colour's shape for every pair of half lines, at `a * halves.texts.length + b`. */
function classifyLines(halves: HalfLines, colour: number): Uint8Array {
  const { rule, texts } = halves;
  const { goal: { overlineWins }, bans } = RULES[rule].sides[colour];
  const restricted = bans.includes("overline");
  const grown = halves.successors(OWN);
  const blocked = halves.successors(OPPONENT);
  const runs = texts.map((text) => text.search(/[^x]|$/));
  const capped = texts.map((text, id) => text[runs[id]] === OPPONENT);
  const count = texts.length;
  const UNKNOWN = 255;
  const shapes = new Uint8Array(count * count).fill(UNKNOWN);

  function classify(a: number, b: number): number {
    const run = runs[a] + 1 + runs[b];
    if (run > 5) return overlineWins ? Shape.FIVE : restricted ? Shape.BANNED : Shape.DEAD;
    if (run === 5) return capped[a] && capped[b] ? Shape.DEAD : Shape.FIVE;
    let best = 0, ways = 0;
    const left = grown[a], right = grown[b];
    for (let i = 0; i < left.length + right.length; i++) {
      const next =
        FAMILY[i < left.length ? shapeOf(left[i], b) : shapeOf(a, right[i - left.length])];
      if (next > best) ways = 0;
      if (next >= best) best = next, ways++;
    }
    if (best !== Shape.FIVE) return shapeLeadingTo(best, ways);
    // Under caro one stone can spoil two winning points, so counting them is not enough.
    const stoppable = ways === 1 || blocked[a].some((id) => shapeOf(id, b) < Shape.FOUR) ||
      blocked[b].some((id) => shapeOf(a, id) < Shape.FOUR);
    if (stoppable) return Shape.FOUR;
    return restricted && run < 4 ? Shape.BANNED : Shape.OPEN_FOUR;
  }

  function shapeOf(a: number, b: number): number {
    if (shapes[a * count + b] === UNKNOWN) {
      shapes[a * count + b] = shapes[b * count + a] = classify(a, b);
    }
    return shapes[a * count + b];
  }

  for (let a = 0; a < count; a++) for (let b = 0; b <= a; b++) shapeOf(a, b);
  return shapes;
}

/** Works out a rule's shapes from its definition of a win. */
export function buildShapeTable(rule: Rule): LineTables {
  const halves = new HalfLines(rule);
  const ids = new Map<number, number>();
  const asBlack: number[] = [], asWhite: number[] = [];
  const before = new Int32Array(1024), after = new Int32Array(1024);
  for (let bits = 0; bits < 1024; bits++) {
    let blackText = "", whiteText = "", mirrored = 0;
    for (let i = 0; i < 5; i++) {
      mirrored |= (bits >> i & 33) << 4 - i;
      if (i >= reachOf(rule)) continue;
      const point = (bits >> i & 1) | (bits >> i + 4 & 2);
      blackText += (EMPTY + OWN + OPPONENT + WALL)[point];
      whiteText += (EMPTY + OPPONENT + OWN + WALL)[point];
    }
    const black = halves.idOf(blackText), white = halves.idOf(whiteText);
    if (!ids.has(black << 8 | white)) {
      ids.set(black << 8 | white, ids.size);
      asBlack.push(black);
      asWhite.push(white);
    }
    after[bits] = before[mirrored] = ids.get(black << 8 | white)!;
  }
  const blackShapes = classifyLines(halves, 0);
  const whiteShapes = rule === "renju" ? classifyLines(halves, 1) : blackShapes;
  const count = ids.size, width = halves.texts.length;
  const pairs = new Uint8Array(count * count);
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < count; b++) {
      pairs[a * count + b] = blackShapes[asBlack[a] * width + asBlack[b]] |
        whiteShapes[asWhite[a] * width + asWhite[b]] << 4;
    }
  }
  return { before: before.map((id) => id * count), after, pairs };
}
