// A plain list may be of any length, so its length cannot show whether its first cell is a name.
import { InputError } from "../../core/input_error.ts";
import { quote } from "../../core/wording.ts";
import { canonical, isNumberCell } from "../../games/bingo/values.ts";
import type { Row } from "../../text/table.ts";
import type { CellClassifier } from "./card_table.ts";

export const NAME_PLACES = ["first", "none"] as const;
export type NamePlace = typeof NAME_PLACES[number];

export const rises = (numbers: readonly number[]): boolean =>
  numbers.every((number, index) => index === 0 || number > numbers[index - 1]);

/** Undefined if the numbers could be either. */
function numbersAreNames(rows: readonly Row[]): boolean | undefined {
  const lists = rows.map(({ cells }) => cells.map((cell) => Number(canonical(cell))));
  const firsts = lists.map(([first]) => first), count = lists.length;
  const largest = lists.reduce((most, list) => Math.max(most, ...list.slice(1).filter(Boolean)), 0);
  // No list holds a value twice, and codes such as 101 lie beyond all the values.
  if (lists.some(([first, ...rest]) => rest.includes(first))) return true;
  if (firsts.every((first) => first >= 100 && first > 1.5 * largest)) return true;
  // Lottery tickets are written in rising order, from their first number on.
  const areSorted = lists.every(rises);
  if (count === 1) return areSorted || firsts[0] <= largest ? false : undefined;
  const distinct = firsts.filter((first, index) => first !== firsts[index - 1]);
  if (!rises(distinct)) return areSorted || firsts.some((n) => n <= largest) ? false : undefined;
  const areSerial = firsts[count - 1] - firsts[0] === count - 1 && distinct.length === count;
  if (areSorted) return !areSerial ? false : count > 5 ? true : undefined;
  if (areSerial) return count > 2 || firsts[0] <= 1 || firsts[0] > largest ? true : undefined;
  // A few numbers rise by chance. Many, or close ones, may be a class with some absent.
  const areClose = firsts[count - 1] - firsts[0] < 2 * count || firsts[0] > largest;
  return areClose || count > 4 ? undefined : false;
}

/** Words are values if they are called, or are on other lists, about as often as the rest are. */
function wordsAreNames(rows: readonly Row[], classifier: CellClassifier): boolean | undefined {
  const key = (cell: string) => canonical(cell).toLowerCase();
  const rest = rows.flatMap(({ cells }) => cells.slice(1)), held = new Set(rest.map(key));
  const isValue = ({ cells: [first] }: Row) => classifier.isCalled(first) || held.has(key(first));
  const share = rows.filter(isValue).length / rows.length;
  const usualShare = rest.filter(classifier.isValue).length / rest.length;
  if (share <= usualShare / 5) return true;
  return share >= usualShare / 2 && share * rows.length >= Math.min(2, rows.length)
    ? false
    : undefined;
}

/** Whether each list starts with a name. Throws if that cannot be told. */
export function listsHaveNames(rows: readonly Row[], classifier: CellClassifier): boolean {
  const numbers = rows.filter(({ cells }) => isNumberCell(cells[0])).length;
  const answer = !classifier.numeric
    ? wordsAreNames(rows, classifier)
    : numbers === rows.length
    ? numbersAreNames(rows)
    : 2 * numbers <= rows.length || undefined;
  if (answer !== undefined) return answer;
  throw new InputError(
    `${quote(rows[0].cells[0])} could be a name, or the list's first value. ` +
      "Say which with --names first or --names none",
    { line: rows[0].line },
  );
}
