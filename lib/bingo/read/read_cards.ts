import { InputError } from "../../core/input_error.ts";
import { grouped, listed, plural, quote } from "../../core/wording.ts";
import { type CardShape, centreOf, square, TICKET } from "../../games/bingo/goal.ts";
import { type CardSet, FREE } from "../../games/bingo/score.ts";
import type { Row } from "../../text/table.ts";
import { CardChecker, type CellOptions, type Form } from "./card_checker.ts";
import {
  type Draft,
  hasNameAboveEachLine,
  labelledStacks,
  namedStacks,
  nameOf,
  valuesOf,
  withoutRemarks,
} from "./drafts.ts";
import {
  ballOrder,
  chooseReading,
  describeLayout,
  type Layout,
  LAYOUTS,
  type Reading,
} from "./layout.ts";
import { filled, readSheet, type Sheet } from "./sheet.ts";
import { ticketDrafts } from "./ticket_rows.ts";

const LARGEST_SIDE = 100;

export interface CardOptions extends CellOptions {
  /** Recognised if absent. */
  readonly layout?: Layout;
}

export interface CardFile extends CardSet {
  readonly layout: Layout;
  /** Rows of calls that were in the same file. */
  readonly calls: readonly Row[];
  readonly warnings: readonly string[];
}

interface Plan {
  readonly shape: CardShape;
  readonly form: Form;
  readonly drafts: Iterable<Draft>;
}

/** A square on one line may leave out its free centre, and may run column by column. */
function lineForm(sheet: Sheet, { columns, count }: Reading): [CardShape, Form] {
  const side = count === 24 ? 5 : Math.sqrt(count);
  if (!Number.isInteger(side)) {
    throw new InputError(`found ${plural(count, "value")} on a line, which do not make a square`, {
      line: sheet.sample[0].line,
    });
  }
  const heading = sheet.header?.cells.slice(sheet.header.from).join() ?? "";
  const byColumns = /^(b1,b2|r1c1,r2c1)/i.test(heading) ||
    sheet.sample.every((row) => ballOrder(valuesOf(row, columns, Infinity)) === "columns");
  const arrange = (read: number[]): number[] => {
    const cells = count === 24 ? read.toSpliced(12, 0, FREE) : read;
    return byColumns
      ? cells.map((_, cell) => cells[cell % side * side + Math.floor(cell / side)])
      : cells;
  };
  return [square(side), { height: 1, width: count, arrange }];
}

function planFor(sheet: Sheet, reading: Reading, onRemark: (row: Row) => void): Plan {
  const { layout, columns, count } = reading;
  if (layout === "tickets") {
    const refusal = (value: string) =>
      /^([1-9]|[1-8]\d|90)$/.test(value)
        ? undefined
        : `${quote(value)} is not a number from 1 to 90`;
    const form = { height: TICKET.rows, width: TICKET.columns, refusal };
    return { shape: TICKET, form, drafts: ticketDrafts(sheet, columns, onRemark) };
  }
  const values = (row: Row) => valuesOf(row, columns, layout === "list" ? Infinity : reading.width);
  const rows = withoutRemarks(sheet, onRemark);
  if (layout === "rows" || layout === "grids") {
    const stacking = { height: count, width: count, values };
    const drafts = layout === "rows"
      ? namedStacks(rows, columns, stacking)
      : labelledStacks(sheet, stacking, onRemark);
    return { shape: square(count), form: stacking, drafts };
  }
  const drafts = columns.name === undefined && hasNameAboveEachLine(sheet)
    ? labelledStacks(sheet, { height: 1, width: count, values }, onRemark)
    : rows.map((row) => ({
      player: nameOf(row, columns),
      rows: [{ line: row.line, values: values(row) }],
    }));
  if (layout === "list") {
    return { shape: { kind: "list", rows: 1, columns: count }, form: { height: 1 }, drafts };
  }
  const [shape, form] = lineForm(sheet, reading);
  return { shape, form, drafts };
}

function unusedColumns({ header, headerLine }: Sheet, { columns }: Reading): string[] {
  if (!header || columns.to !== header.to) return [];
  const { from, to, name, id, call } = header;
  const unused = header.cells.filter((cell, column) =>
    cell !== "" && (column < from || column >= to) && ![name, id, call].includes(column)
  );
  return unused.slice(0, 10).map((cell) =>
    `line ${headerLine}: left out the column ${quote(cell)}`
  );
}

/** Reads cards in any layout. `called` is the text of the calls, if they have a file of their own. */
export function readCards(
  text: string,
  options: CardOptions,
  called?: readonly string[],
  file?: string,
): CardFile {
  const sheet = readSheet(text, called);
  if (sheet.sample.every((row) => row.cells.length < 2)) {
    throw new InputError(
      "found no cards. A card is a name and one row of values on each line, under a header such as player,c1,c2,c3",
      { line: sheet.headerLine ?? sheet.titles[0]?.line ?? 1 },
    );
  }
  const reading = chooseReading(sheet, options.layout);
  const warnings = unusedColumns(sheet, reading);
  const plan = planFor(sheet, reading, (row) => {
    if (warnings.length < 10) {
      warnings.push(
        `line ${row.line}: left out ${quote(filled(row).join(" "))}, which is not a card`,
      );
    }
  });
  if (plan.shape.rows < 1 || plan.shape.rows > LARGEST_SIDE) {
    const found = `found rows of ${plural(plan.shape.rows, "value")}`;
    throw new InputError(`${found}, but a card's side is 1 to ${LARGEST_SIDE}`, {
      line: sheet.sample[0].line,
    });
  }
  const lacksCentre = reading.layout === "line" && reading.count === 24;
  const centre = options.freeCentre && !lacksCentre
    ? centreOf(plan.shape, "--free-centre")
    : undefined;
  const checker = new CardChecker({ ...plan.form, centre }, options);
  for (const draft of plan.drafts) checker.add(draft);
  const others = listed(LAYOUTS.filter((layout) => layout !== reading.layout), "or");
  checker.finish(
    file,
    `The file was read as ${describeLayout(reading.layout)}; --layout can say ${others}.`,
  );

  const { cards, values } = checker;
  if (cards.length === 0) throw new InputError("found no cards", { line: sheet.sample[0].line });
  let { shape } = plan;
  if (shape.kind === "list") {
    const lengths = [...new Set(cards.map((card) => card.cells.length))].sort((a, b) => a - b);
    shape = { ...shape, columns: lengths.at(-1)! };
    if (lengths.length > 1) {
      warnings.push(
        `the lists hold from ${lengths[0]} to ${
          grouped(shape.columns)
        } values, and a short one wins sooner`,
      );
    }
  }
  return { shape, values, cards, layout: reading.layout, calls: sheet.calls, warnings };
}
