/**
 * The position being searched, with the pattern of every empty cell kept up to date.
 *
 * There is one board in a process, and every search sets it up afresh. V8 compiles a module's own
 * constants into the machine code, but not its imports or exports. So the hot files keep their
 * arrays private, hand them out in one object, and unpack what they import into constants.
 */

import { type OmokSettings, type Rule, RULE_NAMES } from "../../../lib/games/omok/rules.ts";
import * as kernel from "./kernel.wasm";
import * as layout from "./layout.ts";
import { tableAt } from "./memory.ts";
import { buildPatternTable, hasBans } from "./patterns.ts";
import { buildShapeTable, type LineTables, reachOf } from "./shapes.ts";

const { CELLS, JOURNAL_ENTRIES, MARGIN, MAX_STONES, SHAPE_PAIR_BYTES } = layout;
const { addStone, clearBoard, readLine, readShapes, removeStone, toggleStone } = kernel;
const STEPS = Int32Array.of(1, 32, 33, 31);

// kernel/board.ts makes the moves, and says what these hold.
const lines = tableAt(kernel.lines, Int32Array, 4 * 64 * 2);
const places = tableAt(kernel.places, Int32Array, 4 * CELLS);
const journal = tableAt(kernel.journal, Int32Array, 4 * JOURNAL_ENTRIES);
const latest = tableAt(kernel.latest, Int32Array, CELLS);
const threatCells = tableAt(kernel.threatCells, Uint16Array, 16 * 512);
const threatCounts = tableAt(kernel.threatCounts, Int32Array, 16);
const edgeClasses = tableAt(kernel.edgeClasses, Uint8Array, CELLS);
const patternTable = tableAt(kernel.patternTable, Uint16Array, 2 << 16);

// These are indexed by the number of stones on the board after a move.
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
};

const tablesByRule = new Map<Rule, [LineTables, Uint16Array]>();

const hashKeys = new Int32Array(4 * CELLS).map((_, i) => {
  let key = Math.imul(i + 1, 0x9e3779b1);
  key = Math.imul(key ^ key >>> 16, 0x85ebca6b);
  key = Math.imul(key ^ key >>> 13, 0xc2b2ae35);
  return key ^ key >>> 16;
});

for (let i = 0; i < places.length; i++) {
  const direction = i & 3, x = i >> 2 & 31, y = i >> 7;
  const line = direction * 64 + [y, x, x - y + 32, x + y][direction];
  places[i] = line * 2 * 32 + (direction & 1 ? y : x);
}

/** Builds a rule's tables, which takes some milliseconds the first time. */
export function loadRule(rule: Rule): void {
  if (RULE_NAMES[state.rule] === rule) return;
  if (!tablesByRule.has(rule)) {
    tablesByRule.set(rule, [buildShapeTable(rule), buildPatternTable(rule)]);
  }
  const [shapeTable, patternsOfRule] = tablesByRule.get(rule)!;
  tableAt(kernel.before, Int32Array, 1024).set(shapeTable.before);
  tableAt(kernel.after, Int32Array, 1024).set(shapeTable.after);
  tableAt(kernel.shapePairs, Uint8Array, SHAPE_PAIR_BYTES).set(shapeTable.pairs);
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
  clearBoard(size);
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

/** The empty points that share shapes with a cell along one direction; the cell is bit 5. */
function emptyNeighbours(cell: number, direction: number): number {
  const place = places[cell * 4 + direction];
  return ~(lines[place >> 5] | lines[(place >> 5) + 1]) >> (place & 31) - 5 & state.reach;
}

/** Puts the next stone on an empty cell. */
function play(cell: number): void {
  const stones = state.stones, colour = stones & 1;
  addStone(cell, stones, state.reach);
  played[stones + 1] = cell;
  hashes[stones * 2 + 2] = hashes[stones * 2] ^ hashKeys[cell * 4 + colour * 2];
  hashes[stones * 2 + 3] = hashes[stones * 2 + 1] ^ hashKeys[cell * 4 + colour * 2 + 1];
  state.stones = stones + 1;
}

/** Takes the latest stone back. */
function undo(): void {
  removeStone(--state.stones);
}

function countThreats(colour: number, threat: number): number {
  return threatCounts[colour * 8 + threat];
}

function threatCell(colour: number, threat: number, index: number): number {
  return threatCells[(colour * 8 + threat) * 512 + index];
}

function patternAt(cell: number, colour: number): number {
  return journal[latest[cell] * 4 + 3] >> colour * 16 & 0xffff;
}

/** One colour's shapes at an empty cell, four bits a direction. */
function shapesAt(cell: number, colour: number): number {
  return journal[latest[cell] * 4 + 2] >> colour * 16 & 0xffff;
}

export const board = {
  MARGIN,
  MAX_STONES,
  STEPS,
  state,
  lines,
  edgeClasses,
  patternTable,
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
  shapesAt,
} as const;
