import type { Rng } from "../core/rng.ts";
import { TICKET } from "../games/bingo/goal.ts";

export const TICKET_COLUMNS = 9;
const STRIP = 6;
const NUMBERS = TICKET.rows * TICKET.columns;

/** 1 to 9 go in the first column, 10 to 19 in the second, and 80 to 90 in the last. */
function columnOf(number: number): number {
  return Math.min(TICKET_COLUMNS - 1, Math.floor(number / 10));
}

/** A row's five numbers among its four blanks. A row that breaks the column rule is left packed. */
export function spreadTicketRow(numbers: readonly string[]): (string | null)[] {
  const columns = numbers.map((number) => columnOf(Number(number)));
  const regular = columns.every((column, index) => column > (columns[index - 1] ?? -1));
  return Array.from(
    { length: TICKET_COLUMNS },
    (_, column) => numbers[regular ? columns.indexOf(column) : column] ?? null,
  );
}

const COLUMN_NUMBERS = Array.from(
  { length: TICKET_COLUMNS },
  (_, column) => Array.from({ length: 90 }, (_, i) => i + 1).filter((n) => columnOf(n) === column),
);

/** How many numbers each ticket takes from each column: 1 to 3, and 15 in all. */
function shareColumns(rng: Rng): number[][] {
  const tickets = Array.from({ length: STRIP }, (_, ticket) => ticket);
  const shares = tickets.map(() => new Array<number>(TICKET_COLUMNS).fill(1));
  const totals = tickets.map(() => TICKET_COLUMNS);
  const spare = COLUMN_NUMBERS.flatMap((numbers, column) => numbers.slice(STRIP).map(() => column));
  for (const column of rng.shuffled(spare)) {
    const open = tickets.filter((t) => totals[t] < NUMBERS && shares[t][column] < TICKET.rows);
    if (open.length === 0) return shareColumns(rng);
    const ticket = rng.pick(open);
    shares[ticket][column]++;
    totals[ticket]++;
  }
  return shares;
}

/** Giving each column to the emptiest rows always ends with five numbers in every row. */
function layOut(columns: readonly number[][], rng: Rng): number[] {
  const rows: number[][] = [[], [], []];
  for (const numbers of rng.shuffled(columns)) {
    const emptiest = rng.shuffled([0, 1, 2]).sort((a, b) => rows[a].length - rows[b].length);
    emptiest.slice(0, numbers.length).sort().forEach((row, i) => rows[row].push(numbers[i]));
  }
  return rows.flatMap((row) => row.sort((a, b) => a - b));
}

/** Six tickets that hold 1 to 90 once between them, as they are sold. */
export function dealStrip(rng: Rng): number[][] {
  const piles = COLUMN_NUMBERS.map((numbers) => rng.shuffled(numbers));
  return shareColumns(rng).map((share) =>
    layOut(share.map((count, column) => piles[column].splice(0, count).sort((a, b) => a - b)), rng)
  );
}
