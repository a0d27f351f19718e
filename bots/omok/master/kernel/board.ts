// @ts-nocheck: this is AssemblyScript.
/** Makes and takes back moves. ../board.ts fills the rule's tables and reads the results. */

import { CELLS, JOURNAL_ENTRIES, MARGIN, MAX_STONES, SHAPE_PAIR_BYTES } from "../layout.ts";
import { Table } from "./table.ts";

// The rule's tables: see LineTables in ../shapes.ts, and buildPatternTable in ../patterns.ts.
export const before = changetype<Table<i32>>(memory.data(1024 * 4, 64));
export const after = changetype<Table<i32>>(memory.data(1024 * 4, 64));
export const shapePairs = changetype<Table<u8>>(memory.data(SHAPE_PAIR_BYTES, 64));
export const patternTable = changetype<Table<u16>>(memory.data((2 << 16) * 2, 64));

/** For each line of the grid, a bit a point for black, then for white. Walls set both. */
export const lines = changetype<Table<i32>>(memory.data(4 * 64 * 2 * 4, 64));
/** For each cell and direction, its line's index in `lines` times 32, plus its bit in that line. */
export const places = changetype<Table<i32>>(memory.data(CELLS * 4 * 4, 64));

/** What one cell was like from some move on. A move adds an entry for each cell that it changes. */
@unmanaged
export class Entry {
  cell: i32;
  /** The entry that this one replaces. */
  previous: i32;
  /** A shape for each direction: black's in the low 16 bits, white's in the high. */
  shapes: i32;
  /** Black's pattern in the low 16 bits and white's in the high; 0 unless the cell is empty. */
  patterns: i32;
}

export const journal = memory.data(JOURNAL_ENTRIES * 16, 64);
/** For each cell, its current entry. */
export const latest = changetype<Table<i32>>(memory.data(CELLS * 4, 64));
/** For each number of stones, where the journal ends. */
export const journalEnds = changetype<Table<i32>>(memory.data((MAX_STONES + 1) * 4, 64));

/** The cells that hold each threat, from `(colour * 8 + threat) * 512`, in no particular order. */
export const threatCells = changetype<Table<u16>>(memory.data(16 * 512 * 2, 64));
export const threatCounts = changetype<Table<i32>>(memory.data(16 * 4, 64));
const threatSlots = changetype<Table<u16>>(memory.data(2 * CELLS * 2, 64));
/** The few entries that changed a threat, and for each number of stones where they end. */
const threatEntries = changetype<Table<i32>>(memory.data(JOURNAL_ENTRIES * 4, 64));
const threatEnds = changetype<Table<i32>>(memory.data((MAX_STONES + 1) * 4, 64));
const THREAT_BITS = 0x70007;

/** For each cell and direction, its line's number among the `lineCount` lines of this board. */
export const lineNumbers = changetype<Table<u8>>(memory.data(CELLS * 4, 64));
export let lineCount = 0;
/** For each cell, the class of its distances from the edges. */
export const edgeClasses = changetype<Table<u8>>(memory.data(CELLS, 64));

@unmanaged
export class Progress {
  /** How many of the stones on the board the network has seen. */
  evaluated: i32;
}

export const progress = changetype<Progress>(memory.data(4, 4));

export function entryAt(index: i32): Entry {
  return changetype<Entry>(journal + (index << 4));
}

/** Both colours' shapes, 16 bits apart, for the cell at bit 5 of these stretches of a line. */
function lookUp(black: i32, white: i32): i32 {
  const pair: i32 = shapePairs[
    before[black & 31 | (white & 31) << 5] + after[black >> 6 & 31 | white >> 1 & 992]
  ];
  return (pair | pair << 12) & 0xf000f;
}

/** As `lookUp`, along one direction, supposing further stones on the bits given. */
export function readLine(cell: i32, direction: i32, black: i32, white: i32): i32 {
  const place = places[cell * 4 + direction];
  const line = place >> 5, shift = (place & 31) - 5;
  return lookUp(lines[line] >> shift | black, lines[line + 1] >> shift | white);
}

export function readShapes(cell: i32): i32 {
  return readLine(cell, 0, 0, 0) | readLine(cell, 1, 0, 0) << 4 | readLine(cell, 2, 0, 0) << 8 |
    readLine(cell, 3, 0, 0) << 12;
}

function patternsOf(shapes: i32): i32 {
  return i32(patternTable[shapes & 0xffff]) | i32(patternTable[(1 << 16) + (shapes >>> 16)]) << 16;
}

/** Adds or removes a stone in `lines` alone, for a look at what would follow. */
export function toggleStone(cell: i32, colour: i32): void {
  for (let direction = 0; direction < 4; direction++) {
    const place = places[cell * 4 + direction];
    lines[(place >> 5) + colour] ^= 1 << place;
  }
}

function record(index: i32, cell: i32, previous: i32, shapes: i32, patterns: i32): void {
  const entry = entryAt(index);
  entry.cell = cell;
  entry.previous = previous;
  entry.shapes = shapes;
  entry.patterns = patterns;
}

function addThreat(cell: i32, colour: i32, threat: i32): void {
  const list = colour * 8 + threat, slot = threatCounts[list];
  threatCounts[list] = slot + 1;
  threatCells[list * 512 + slot] = u16(cell);
  threatSlots[cell * 2 + colour] = u16(slot);
}

function removeThreat(cell: i32, colour: i32, threat: i32): void {
  const list = colour * 8 + threat, slot = threatSlots[cell * 2 + colour];
  const count = threatCounts[list] - 1, last = threatCells[list * 512 + count];
  threatCounts[list] = count;
  threatCells[list * 512 + slot] = last;
  threatSlots[i32(last) * 2 + colour] = slot;
}

/** Cells with no threat have a list too, since moving a cell costs less than asking whether to. */
function moveThreats(cell: i32, from: i32, to: i32): void {
  removeThreat(cell, 0, from & 7);
  addThreat(cell, 0, to & 7);
  removeThreat(cell, 1, from >> 16 & 7);
  addThreat(cell, 1, to >> 16 & 7);
}

function numberLines(cell: i32, size: i32): void {
  const x = (cell & 31) - MARGIN, y = (cell >> 5) - MARGIN;
  lineNumbers[cell * 4] = u8(y);
  lineNumbers[cell * 4 + 1] = u8(size + x);
  lineNumbers[cell * 4 + 2] = u8(3 * size - 1 + x - y);
  lineNumbers[cell * 4 + 3] = u8(4 * size - 1 + x + y);
}

function edgeClass(cell: i32, size: i32): i32 {
  const x = (cell & 31) - MARGIN, y = (cell >> 5) - MARGIN;
  const across = min(min(x, size - 1 - x), 5), down = min(min(y, size - 1 - y), 5);
  const far = max(across, down);
  return far * (far + 1) / 2 + min(across, down);
}

export function clearBoard(size: i32): void {
  const end = MARGIN + size;
  memory.fill(changetype<usize>(lines), 0xff, 4 * 64 * 2 * 4);
  memory.fill(changetype<usize>(threatCounts), 0, 16 * 4);
  journalEnds[0] = CELLS;
  progress.evaluated = 0;
  lineCount = 6 * size - 2;
  for (let y = MARGIN; y < end; y++) {
    for (let cell = y * 32 + MARGIN; cell < y * 32 + end; cell++) {
      for (let colour = 0; colour < 2; colour++) {
        toggleStone(cell, colour);
        addThreat(cell, colour, 0);
      }
    }
  }
  for (let y = MARGIN; y < end; y++) {
    for (let cell = y * 32 + MARGIN; cell < y * 32 + end; cell++) {
      const shapes = readShapes(cell);
      record(cell, cell, cell, shapes, patternsOf(shapes));
      latest[cell] = cell;
      numberLines(cell, size);
      edgeClasses[cell] = u8(edgeClass(cell, size));
    }
  }
}

/**
 * Adds a stone to the `stones` on the board. `reach` has a bit for each point of a line that a
 * stone on bit 5 affects. The inner loop has no `if`, as the processor could not predict one: it
 * always writes an entry, and keeps it only if something changed.
 */
export function addStone(cell: i32, stones: i32, reach: i32): void {
  let end = journalEnds[stones], threatEnd = threatEnds[stones];
  record(end, cell, latest[cell], 0, 0);
  latest[cell] = end;
  threatEntries[threatEnd++] = end++;
  for (let direction = 0; direction < 4; direction++) {
    const place = places[cell * 4 + direction];
    const line = place >> 5, first = (place & 31) - 5;
    const stone = 1 << place, whiteStone = stone & -(stones & 1);
    const black = lines[line] | stone ^ whiteStone, white = lines[line + 1] | whiteStone;
    lines[line] = black;
    lines[line + 1] = white;
    // The steps along the four directions are 1, 32, 33 and 31.
    const step = 0x1f212001 >> direction * 8 & 0xff;
    const shift = direction * 4, others = ~(0xf000f << shift);
    for (let rest = ~(black | white) >> first & reach; rest !== 0; rest &= rest - 1) {
      const offset = ctz(rest) - 5, near = cell + offset * step;
      const previous = latest[near], old = entryAt(previous);
      const pair = lookUp(black >> first + offset, white >> first + offset);
      const shapes = old.shapes & others | pair << shift, patterns = patternsOf(shapes);
      const changed = i32(shapes !== old.shapes);
      threatEntries[threatEnd] = end;
      threatEnd += i32(((patterns ^ old.patterns) & THREAT_BITS) !== 0);
      record(end, near, previous, shapes, patterns);
      latest[near] = select(end, previous, changed);
      end += changed;
    }
  }
  journalEnds[stones + 1] = end;
  threatEnds[stones + 1] = threatEnd;
  for (let i = threatEnds[stones]; i < threatEnd; i++) {
    const entry = entryAt(threatEntries[i]);
    moveThreats(entry.cell, entryAt(entry.previous).patterns, entry.patterns);
  }
}

/** Takes back the latest stone, which leaves `stones`. */
export function removeStone(stones: i32): void {
  const start = journalEnds[stones], end = journalEnds[stones + 1];
  progress.evaluated = min(progress.evaluated, stones);
  toggleStone(entryAt(start).cell, stones & 1);
  for (let i = start; i < end; i++) latest[entryAt(i).cell] = entryAt(i).previous;
  for (let i = threatEnds[stones], last = threatEnds[stones + 1]; i < last; i++) {
    const entry = entryAt(threatEntries[i]);
    moveThreats(entry.cell, entry.patterns, entryAt(entry.previous).patterns);
  }
}
