import { bitCount } from "../../core/bits.ts";
import type { Move } from "../../core/game.ts";
import { type Rule, RULES, type Side } from "./rules.ts";
import * as shapes from "./shapes.ts";
import { REACH, ShapeTable, WINS } from "./shapes.ts";

// V8 treats a module's own constants as fixed, but checks an import at each use.
const { CENTRE, WINDOW_MASK } = shapes;

/** Across, down, and the two diagonals. */
export const DIRECTIONS = [[1, 0], [0, 1], [1, 1], [1, -1]] as const;

// Each line is one bit mask a colour. These say where each direction's lines are kept.
const COLUMNS = 32;
const FALLING = 96;
const RISING = 128;
const LINES = 256;

/** The points of a window, its centre aside, from which a five could hold the centre. */
const NEAR = WINDOW_MASK >> 2 << 1 & ~CENTRE;

function lineThrough(x: number, y: number, direction: number): number {
  if (direction < 2) return direction === 0 ? y : COLUMNS + x;
  return direction === 2 ? FALLING + x - y : RISING + x + y;
}

/** For each window of one colour's stones: 1 if it holds five in a row. */
const HAS_FIVE = new Uint8Array(WINDOW_MASK + 1).map((_, stones) => {
  const pairs = stones & stones >> 1;
  return Number((pairs & pairs >> 2 & stones >> 4) !== 0);
});

/** 0 for under two stones near a window's centre, 1 for two or three, and 2 for more. */
const CROWDING = new Uint8Array(NEAR + 1).map((_, stones) => Math.min(2, bitCount(stones) >> 1));

interface Geometry {
  /** For each move, `y << 8 | x`: a look-up is faster than a division. */
  readonly points: Uint16Array;
  /** For each line, the bits that lie off the board. */
  readonly walls: Int32Array;
}

const geometries: Geometry[] = [];

function geometryOf(size: number): Geometry {
  const points = new Uint16Array(size * size);
  const walls = new Int32Array(LINES).fill(-1);
  for (let move = 0; move < points.length; move++) {
    const [x, y] = [move % size, Math.floor(move / size)];
    points[move] = y << 8 | x;
    DIRECTIONS.forEach(([dx], direction) => {
      walls[lineThrough(x, y, direction)] &= ~(CENTRE << (dx === 0 ? y : x));
    });
  }
  return { points, walls };
}

/** Stones on a board, and what they make under a rule. It knows nothing of turns. */
export class Board {
  readonly size: number;
  readonly sides: readonly [Side, Side];
  readonly #points: Uint16Array;
  readonly #walls: Int32Array;
  readonly #tables: readonly ShapeTable[];
  readonly #lines = new Int32Array(2 * LINES);

  constructor(size: number, rule: Rule) {
    this.size = size;
    this.sides = RULES[rule].sides;
    const { points, walls } = geometries[size] ??= geometryOf(size);
    this.#points = points;
    this.#walls = walls;
    this.#tables = this.sides.map((side) => ShapeTable.for(side.goal));
  }

  clear(): void {
    this.#lines.fill(0);
  }

  copyFrom(other: Board): void {
    this.#lines.set(other.#lines);
  }

  /** Puts a stone down or takes it up. True if a window around it then holds five in a row. */
  toggle(move: Move, colour: number): boolean {
    const point = this.#points[move], x = point & 0xff, y = point >> 8;
    const lines = this.#lines, base = colour * LINES, bit = CENTRE << x;
    // Local copies keep this small enough for V8 to inline into the match loop.
    const hasFive = HAS_FIVE, mask = WINDOW_MASK;
    return (hasFive[(lines[base + y] ^= bit) >> x & mask] |
      hasFive[(lines[base + COLUMNS + x] ^= CENTRE << y) >> y & mask] |
      hasFive[(lines[base + FALLING + x - y] ^= bit) >> x & mask] |
      hasFive[(lines[base + RISING + x + y] ^= bit) >> x & mask]) !== 0;
  }

  /** Whether `colour` has two stones near `move` in each of two lines, or four in one. */
  isCrowded(move: Move, colour: number): boolean {
    const point = this.#points[move], x = point & 0xff, y = point >> 8;
    const lines = this.#lines, base = colour * LINES;
    return CROWDING[lines[base + y] >> x & NEAR] + CROWDING[lines[base + COLUMNS + x] >> y & NEAR] +
        CROWDING[lines[base + FALLING + x - y] >> x & NEAR] +
        CROWDING[lines[base + RISING + x + y] >> x & NEAR] > 1;
  }

  /** The colour at a point, null if it is empty, or undefined off the board. */
  at(x: number, y: number): 0 | 1 | null | undefined {
    if (x >>> 0 !== x || y >>> 0 !== y || x >= this.size || y >= this.size) return undefined;
    if (this.#lines[y] & CENTRE << x) return 0;
    return this.#lines[LINES + y] & CENTRE << x ? 1 : null;
  }

  /** One colour's half of the window around `move`: its stones, and the points off the board. */
  window(move: Move, direction: number, colour: number): number {
    const point = this.#points[move], x = point & 0xff, y = point >> 8;
    const line = lineThrough(x, y, direction);
    return (this.#lines[colour * LINES + line] | this.#walls[line]) >> (direction === 1 ? y : x) &
      WINDOW_MASK;
  }

  /** What a stone of `colour` at `move` makes in one direction, whether it is there yet or not. */
  shape(move: Move, direction: number, colour: number): number {
    const point = this.#points[move], x = point & 0xff, y = point >> 8;
    const line = lineThrough(x, y, direction), along = direction === 1 ? y : x;
    const own = this.#lines[colour * LINES + line] >> along, near = own & NEAR;
    // Even a three needs two more stones.
    if ((near & near - 1) === 0) return 0;
    const foe = this.#lines[(colour ^ 1) * LINES + line] >> along,
      wall = this.#walls[line] >> along;
    return this.#tables[colour].shape((own | wall) & WINDOW_MASK, (foe | wall) & WINDOW_MASK);
  }

  /** The point that a window's single `bit` stands for. */
  pointOf(move: Move, direction: number, bit: number): Move {
    const [dx, dy] = DIRECTIONS[direction];
    return move + (31 - Math.clz32(bit) - REACH) * (dy * this.size + dx);
  }

  wins(move: Move, colour: number): boolean {
    for (let direction = 0; direction < DIRECTIONS.length; direction++) {
      if (this.shape(move, direction, colour) & WINS) return true;
    }
    return false;
  }

  /** Each winning run through the stone at `move`, from end to end. */
  winningLines(move: Move, colour: number): Move[][] {
    return DIRECTIONS.flatMap(([dx, dy], direction) => {
      if (!(this.shape(move, direction, colour) & WINS)) return [];
      let [x, y] = [move % this.size, Math.floor(move / this.size)];
      while (this.at(x - dx, y - dy) === colour) [x, y] = [x - dx, y - dy];
      const run: Move[] = [];
      for (; this.at(x, y) === colour; x += dx, y += dy) run.push(y * this.size + x);
      return [run];
    });
  }
}
