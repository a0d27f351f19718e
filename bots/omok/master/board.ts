/**
 * The position being searched, with the pattern of every empty cell kept up to date.
 *
 * There is one board in a process, and every search sets it up afresh. V8 compiles a module's own
 * constants into the machine code, but not its imports or exports. So the hot files keep their
 * arrays private, hand them out in one object, and unpack what they import into constants.
 */

import {
  MAX_SIZE,
  type OmokSettings,
  type Rule,
  RULE_NAMES,
} from "../../../lib/games/omok/rules.ts";
import { buildPatternTable, hasBans } from "./patterns.ts";
import { buildShapeTable, type LineTables, reachOf } from "./shapes.ts";

// A cell is `row * 32 + column` on a grid with five points of wall round the largest board.
const MARGIN = 5;
const CELLS = 1024;
const MAX_STONES = MAX_SIZE ** 2 | 0;
const STEPS = Int32Array.of(1, 32, 33, 31);

/** For each line of the grid, a bit a point for black, then for white. Walls set both. */
const lines = new Int32Array(4 * 64 * 2);
/** For each cell, a shape for each direction: black's in the low 16 bits, white's in the high. */
const shapes = new Int32Array(CELLS);
/** For each cell, black's pattern in the low 16 bits and white's in the high; 0 unless empty. */
const patterns = new Int32Array(CELLS);
/** The cells that hold each threat, from `(colour * 8 + threat) * 512`, in no particular order. */
const threatCells = new Int16Array(16 * 512);
const threatCounts = new Int32Array(16);
const threatSlots = new Int16Array(2 * CELLS);
/** What each move changed, four numbers a cell: the cell, old shapes, old patterns, new patterns. */
const journal = new Int32Array(MAX_STONES * 41 * 4);
// These are indexed by the number of stones on the board after a move.
const journalEnds = new Int32Array(MAX_STONES + 1);
const played = new Int32Array(MAX_STONES + 1);
const hashes = new Int32Array(2 * (MAX_STONES + 1));

const state = {
  stones: 0,
  /** The number of stones at which the game is drawn. */
  capacity: 0,
  size: 0,
  /** The rule's place in RULE_NAMES. */
  rule: -1,
  /** A bit for each colour that has forbidden moves. */
  bans: 0,
  /** Whether a four can be stopped elsewhere than on its winning point. */
  caro: false,
  /** The points of a line that a stone on bit 5 affects. */
  reach: 0,
  /** Counts set-ups, so that what others remember about the board can expire. */
  generation: 0,
};

const before = new Int32Array(1024);
const after = new Int32Array(1024);
const shapePairs = new Uint8Array(364 * 364);
const patternTable = new Uint16Array(2 << 16);
const tablesByRule = new Map<Rule, [LineTables, Uint16Array]>();

const hashKeys = new Int32Array(4 * CELLS).map((_, i) => {
  let key = Math.imul(i + 1, 0x9e3779b1);
  key = Math.imul(key ^ key >>> 16, 0x85ebca6b);
  key = Math.imul(key ^ key >>> 13, 0xc2b2ae35);
  return key ^ key >>> 16;
});

/** For each cell and direction, its line's index in `lines` times 32, plus its bit in that line. */
const places = new Int32Array(4 * CELLS).map((_, i) => {
  const direction = i & 3, x = i >> 2 & 31, y = i >> 7;
  const line = direction * 64 + [y, x, x - y + 32, x + y][direction];
  return line * 2 * 32 + (direction & 1 ? y : x);
});

/** Builds a rule's tables, which takes some milliseconds the first time. */
export function loadRule(rule: Rule): void {
  if (RULE_NAMES[state.rule] === rule) return;
  if (!tablesByRule.has(rule)) {
    tablesByRule.set(rule, [buildShapeTable(rule), buildPatternTable(rule)]);
  }
  const [shapeTable, patternsOfRule] = tablesByRule.get(rule)!;
  before.set(shapeTable.before);
  after.set(shapeTable.after);
  shapePairs.set(shapeTable.pairs);
  patternTable.set(patternsOfRule);
  state.rule = RULE_NAMES.indexOf(rule);
  state.bans = Number(hasBans(rule, 0)) | Number(hasBans(rule, 1)) << 1;
  state.caro = rule === "caro";
  state.reach = reachOf(rule) === 4 ? 0b01111011110 : 0b11111011111;
}

/** Sets the board up with these moves (`y * size + x`) played. */
export function setUp({ rule, size, maxMoves }: OmokSettings, moves: readonly number[]): void {
  loadRule(rule);
  state.stones = 0;
  state.size = size;
  state.capacity = Math.min(size * size, maxMoves ?? MAX_STONES);
  state.generation++;
  lines.fill(-1);
  patterns.fill(0);
  threatCounts.fill(0);
  for (let move = 0; move < size * size; move++) {
    toggleStone(cellOf(move), 0);
    toggleStone(cellOf(move), 1);
  }
  for (let move = 0; move < size * size; move++) {
    const cell = cellOf(move);
    shapes[cell] = readShapes(cell);
    patterns[cell] = patternsOf(shapes[cell]);
  }
  for (const move of moves) play(cellOf(move));
}

export function cellOf(move: number): number {
  return (Math.floor(move / state.size) + MARGIN) * 32 + move % state.size + MARGIN;
}

export function moveOf(cell: number): number {
  return ((cell >> 5) - MARGIN) * state.size + (cell & 31) - MARGIN;
}

function isEmpty(cell: number): boolean {
  const row = (cell >> 5) * 2;
  return ((lines[row] | lines[row + 1]) >>> (cell & 31) & 1) === 0;
}

function holds(cell: number, colour: number): boolean {
  const row = (cell >> 5) * 2;
  return ((lines[row + colour] & ~lines[row + 1 - colour]) >>> (cell & 31) & 1) === 1;
}

/** Adds or removes a stone in `lines` alone, for a look at what would follow. */
function toggleStone(cell: number, colour: number): void {
  for (let direction = 0; direction < 4; direction++) {
    const place = places[cell * 4 + direction];
    lines[(place >> 5) + colour] ^= 1 << (place & 31);
  }
}

/** Both colours' shapes, 16 bits apart, for the cell at bit 5 of these stretches of a line. */
function lookUp(black: number, white: number): number {
  const pair = shapePairs[
    before[black & 31 | (white & 31) << 5] + after[black >> 6 & 31 | white >> 1 & 992]
  ];
  return (pair | pair << 12) & 0xf000f;
}

/** As `lookUp`, along one direction, supposing further stones on the bits given. */
function readLine(cell: number, direction: number, black: number, white: number): number {
  const place = places[cell * 4 + direction];
  const line = place >> 5, shift = (place & 31) - 5;
  return lookUp(lines[line] >> shift | black, lines[line + 1] >> shift | white);
}

function readShapes(cell: number): number {
  return readLine(cell, 0, 0, 0) | readLine(cell, 1, 0, 0) << 4 | readLine(cell, 2, 0, 0) << 8 |
    readLine(cell, 3, 0, 0) << 12;
}

/** The empty points that share shapes with a cell along one direction; the cell is bit 5. */
function emptyNeighbours(cell: number, direction: number): number {
  const place = places[cell * 4 + direction];
  return ~(lines[place >> 5] | lines[(place >> 5) + 1]) >> (place & 31) - 5 & state.reach;
}

function patternsOf(word: number): number {
  return patternTable[word & 0xffff] | patternTable[1 << 16 | word >>> 16] << 16;
}

function moveThreat(cell: number, colour: number, from: number, to: number): void {
  if (from !== 0) {
    const list = colour * 8 + from;
    const slot = threatSlots[cell * 2 + colour];
    const last = threatCells[list * 512 + --threatCounts[list]];
    threatCells[list * 512 + slot] = last;
    threatSlots[last * 2 + colour] = slot;
  }
  if (to !== 0) {
    const list = colour * 8 + to;
    const slot = threatCounts[list]++;
    threatCells[list * 512 + slot] = cell;
    threatSlots[cell * 2 + colour] = slot;
  }
}

function setPatterns(cell: number, from: number, to: number): void {
  patterns[cell] = to;
  const changed = from ^ to;
  if ((changed & 7) !== 0) moveThreat(cell, 0, from & 7, to & 7);
  if ((changed & 0x70000) !== 0) moveThreat(cell, 1, from >> 16 & 7, to >> 16 & 7);
}

function change(end: number, cell: number, newShapes: number, newPatterns: number): void {
  const oldPatterns = patterns[cell];
  journal[end] = cell;
  journal[end + 1] = shapes[cell];
  journal[end + 2] = oldPatterns;
  journal[end + 3] = newPatterns;
  shapes[cell] = newShapes;
  setPatterns(cell, oldPatterns, newPatterns);
}

/** Puts the next stone on an empty cell. */
function play(cell: number): void {
  const stones = state.stones, colour = stones & 1;
  let end = journalEnds[stones];
  change(end, cell, 0, 0);
  end += 4;
  for (let direction = 0; direction < 4; direction++) {
    const place = places[cell * 4 + direction];
    const line = place >> 5, bit = place & 31;
    lines[line + colour] ^= 1 << bit;
    const black = lines[line], white = lines[line + 1];
    const step = STEPS[direction], shift = direction * 4, others = ~(0xf000f << shift);
    for (let rest = ~(black | white) >> bit - 5 & state.reach; rest !== 0; rest &= rest - 1) {
      const offset = 26 - Math.clz32(rest & -rest);
      const near = cell + Math.imul(offset, step), from = bit + offset - 5;
      const old = shapes[near];
      const word = old & others | lookUp(black >> from, white >> from) << shift;
      if (word === old) continue;
      change(end, near, word, patternsOf(word));
      end += 4;
    }
  }
  journalEnds[stones + 1] = end;
  played[stones + 1] = cell;
  hashes[stones * 2 + 2] = hashes[stones * 2] ^ hashKeys[cell * 4 + colour * 2];
  hashes[stones * 2 + 3] = hashes[stones * 2 + 1] ^ hashKeys[cell * 4 + colour * 2 + 1];
  state.stones = stones + 1;
}

/** Takes the latest stone back. */
function undo(): void {
  const stones = --state.stones;
  toggleStone(played[stones + 1], stones & 1);
  const end = journalEnds[stones + 1];
  for (let entry = journalEnds[stones]; entry < end; entry += 4) {
    const cell = journal[entry];
    shapes[cell] = journal[entry + 1];
    setPatterns(cell, journal[entry + 3], journal[entry + 2]);
  }
}

function countThreats(colour: number, threat: number): number {
  return threatCounts[colour * 8 + threat];
}

function threatCell(colour: number, threat: number, index: number): number {
  return threatCells[(colour * 8 + threat) * 512 + index];
}

function patternAt(cell: number, colour: number): number {
  return patterns[cell] >> colour * 16 & 0xffff;
}

export const board = {
  MARGIN,
  MAX_STONES,
  STEPS,
  state,
  lines,
  shapes,
  patterns,
  patternTable,
  journal,
  journalEnds,
  played,
  hashes,
  play,
  undo,
  isEmpty,
  holds,
  toggleStone,
  readLine,
  readShapes,
  emptyNeighbours,
  countThreats,
  threatCell,
  patternAt,
} as const;
