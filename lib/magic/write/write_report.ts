import { grouped, listed, plural } from "../../core/wording.ts";
import { cellName } from "../names.ts";
import type { Capped, PlacedNumber } from "../verify/number_counter.ts";
import { PROPERTIES, type Property, type Requirement } from "../verify/properties.ts";
import type { SquareReport } from "../verify/verifier.ts";

const MAX_LINES_SHOWN = 24, MAX_NUMBERS_SHOWN = 12;

/** Up to `most` items as text, then how many more there are. */
function shown<T>({ first, count }: Capped<T>, most: number, word: (item: T) => string): string[] {
  const words = first.slice(0, most).map(word);
  return count > words.length ? [...words, `${grouped(count - words.length)} more`] : words;
}

function lineProblems({ wrongLines, target }: SquareReport): string[] {
  return shown(wrongLines, MAX_LINES_SHOWN, ({ line, sum }) => {
    const miss = sum < target ? `${target - sum} too little` : `${sum - target} too much`;
    return `${line} adds up to ${sum}, not ${target} (${miss})`;
  }).map((partial, index) => index < MAX_LINES_SHOWN ? partial : `and ${partial} lines`);
}

function numberProblems({ order, missing, repeated, outOfRange }: SquareReport): string[] {
  const list = <T>(heading: string, sample: Capped<T>, word: (item: T) => string) =>
    sample.count > 0 ? [`${heading}: ${listed(shown(sample, MAX_NUMBERS_SHOWN, word))}`] : [];
  const placed = (at: string) => ({ value, cell }: PlacedNumber) =>
    `${value} (${at}${cellName(order, cell)})`;
  return [
    ...list("missing", missing, String),
    ...list("repeated", repeated, placed("again at ")),
    ...list(`outside 1 to ${order * order}`, outOfRange, placed("")),
  ];
}

function whyNot(report: SquareReport, property: Property): string {
  if (property === "normal") return `the numbers are not 1 to ${report.order ** 2}, once each`;
  if (property === "semimagic") return "the rows and columns do not share a sum";
  if (property !== "magic") return report.whyNot[property] ?? "it is not magic";
  const { count } = report.wrongLines;
  return `${plural(count, "line")} ${count === 1 ? "does" : "do"} not add up to ${report.target}`;
}

/** Something that was required of a square, and that it lacks. */
export interface Unmet {
  readonly property: Requirement | "order";
  readonly why: string;
}

export function unmetBy(
  report: SquareReport,
  required: readonly Requirement[],
  order?: number,
): Unmet[] {
  const lacking = required.flatMap((property): Unmet | [] => {
    if (property !== "classroom") {
      return report.is[property] ? [] : { property, why: whyNot(report, property) };
    }
    return report.notClassroom === null ? [] : { property, why: report.notClassroom };
  });
  if (order === undefined || order === report.order) return lacking;
  return [
    { property: "order", why: `it has ${plural(report.order, "row")}, not ${order}` },
    ...lacking,
  ];
}

export function reportLines(report: SquareReport, unmet: readonly Unmet[]): string[] {
  const { order, is } = report;
  const headline = is.magic
    ? `A magic square of order ${order}: every line adds up to ${report.constant}.`
    : `Not a magic square (order ${order}): ${whyNot(report, "magic")}.`;
  // In a magic square of other numbers, those outside the range are no fault unless it matters.
  const numbersMatter = unmet.some(({ property }) => property === "normal") ||
    2 * report.outOfRange.count < order * order;
  const problems = [...lineProblems(report), ...numbersMatter ? numberProblems(report) : []];
  const paragraphs = [
    [headline, ...problems.map((partial) => `  ${partial}`)],
    report.hints.map((hint) => `Hint: ${hint}`),
    PROPERTIES.map((property) => `${property.padEnd(13)}${is[property] ? "yes" : "no"}`),
    unmet.filter(({ property }) => property !== "magic").map(({ property, why }) =>
      `Required but not ${property === "order" ? "of that order" : property}: ${why}${
        why.endsWith("?") ? "" : "."
      }`
    ),
  ];
  return paragraphs.filter(({ length }) => length > 0).flatMap((lines) => ["", ...lines]).slice(1);
}

/** Sums and numbers are written with all their digits, however many. */
export function reportJson(report: SquareReport, unmet: readonly Unmet[]): string {
  const { order, is, wrongLines, missing, repeated, outOfRange } = report;
  const key = (property: string) => property.replace("-", "_");
  const placed = ({ value, cell }: PlacedNumber) => {
    return { value, row: Math.floor(cell / order) + 1, column: cell % order + 1 };
  };
  const fields = {
    order,
    ...Object.fromEntries(PROPERTIES.map((property) => [key(property), is[property]])),
    constant: report.constant,
    passed: unmet.length === 0,
    unmet: unmet.map(({ property, why }) => ({ property: key(property), why })),
    target: report.target,
    wrong_lines: wrongLines.first,
    missing: missing.first,
    repeated: repeated.first.map(placed),
    out_of_range: outOfRange.first.map(placed),
    counts: {
      wrong_lines: wrongLines.count,
      missing: missing.count,
      repeated: repeated.count,
      out_of_range: outOfRange.count,
    },
    hints: report.hints,
    classroom: report.notClassroom === null,
  };
  const { rawJSON } = JSON as JSON & { rawJSON(text: string): unknown };
  return JSON.stringify(
    fields,
    (_, value) => typeof value === "bigint" ? rawJSON(`${value}`) : value,
  );
}
