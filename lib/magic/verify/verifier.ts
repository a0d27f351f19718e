import { InputError } from "../../core/input_error.ts";
import { grouped } from "../../core/wording.ts";
import { classicalSquare } from "../classical.ts";
import { MAX_VERIFIED_ORDER } from "../limits.ts";
import { cellName, lineName } from "../names.ts";
import { checkSquareShape, magicConstant } from "../square.ts";
import { type Capped, CappedList, NumberCounter, type PlacedNumber } from "./number_counter.ts";
import { LineSums, type NumberRow, numberRow, plus, same, type Whole } from "./exact.ts";
import { firstMisplaced, mirroredCause } from "./classroom.ts";
import { hintsFor } from "./hints.ts";
import type { Property } from "./properties.ts";

/** Squares up to this order are kept whole, to look for the mistake that made them. */
const MAX_HINTED_ORDER = 101;
/** Each takes ten times the memory of a 32-bit number. */
const MAX_BIG_NUMBERS_KEPT = 1e7;

export interface SquareReport {
  readonly order: number;
  /** The sum that the rows and columns share, if they do. */
  readonly constant: bigint | null;
  readonly is: Readonly<Record<Property, boolean>>;
  /** For a magic square, a counterexample to each special property that it lacks. */
  readonly whyNot: Readonly<Partial<Record<Property, string>>>;
  /** The sum that the square seems meant to have, and the lines that miss it. */
  readonly target: bigint;
  readonly wrongLines: Capped<{ readonly line: string; readonly sum: bigint }>;
  readonly missing: Capped<number>;
  readonly repeated: Capped<PlacedNumber>;
  readonly outOfRange: Capped<PlacedNumber>;
  readonly hints: readonly string[];
  /** Why it is not the square that the classroom rule makes, or null if it is. */
  readonly notClassroom: string | null;
}

/** Watches groups of cells that should all have one sum, and describes the first that does not. */
class EqualSums {
  fault?: string;
  #first?: { sum: Whole; name: string };

  check(count: number, sumAt: (index: number) => Whole, nameAt: (index: number) => string): void {
    if (this.fault) return;
    const first = this.#first ??= { sum: sumAt(0), name: nameAt(0) };
    for (let index = 0; index < count; index++) {
      if (same(sumAt(index), first.sum)) continue;
      this.fault = `${first.name} add up to ${first.sum}, but ${nameAt(index)} to ${sumAt(index)}`;
      return;
    }
  }
}

function commonest(sums: readonly bigint[]): { sum: bigint; count: number } {
  let best = { sum: sums[0], count: 0 };
  for (const [sum, { length }] of Map.groupBy(sums, (sum) => sum)) {
    if (length > best.count) best = { sum, count: length };
  }
  return best;
}

/** Checks a square from its rows, top to bottom, keeping only the upper half of them. */
export class Verifier {
  readonly #order: number;
  readonly #sums: LineSums;
  readonly #squaredSums: LineSums;
  readonly #numbers: NumberCounter;
  readonly #opposites = new EqualSums();
  readonly #blocks = new EqualSums();
  readonly #halfway = new EqualSums();
  readonly #kept: NumberRow[] = [];
  #bigNumbersKept = 0;
  #previous?: NumberRow;
  #rowsAgree = true;

  constructor(order: number) {
    if (order > MAX_VERIFIED_ORDER) {
      throw new InputError(
        `a row has ${grouped(order)} numbers, but the largest order that can be verified is ` +
          grouped(MAX_VERIFIED_ORDER),
      );
    }
    this.#order = order;
    this.#sums = new LineSums(order);
    this.#squaredSums = new LineSums(order);
    this.#numbers = new NumberCounter(order);
  }

  /** The row is copied if it is needed later. */
  add(row: NumberRow): void {
    const order = this.#order, index = this.#sums.rows.length;
    this.#sums.add(row);
    this.#numbers.add(row);
    this.#rowsAgree &&= this.#sums.latestAgrees;
    if (order <= MAX_HINTED_ORDER || this.#rowsAgree && 2 * index < order) this.#keep(row);
    if (!this.#rowsAgree) return;
    if (this.#squaredSums.latestAgrees) {
      this.#squaredSums.add(numberRow(Array.from<Whole, bigint>(row, (n) => BigInt(n) ** 2n)));
    }
    if (2 * index >= order - 1) this.#checkOpposites(row, index);
    if (order % 4 === 0 && !this.#blocks.fault) this.#checkMostPerfect(row, index);
  }

  #keep(row: NumberRow): void {
    this.#kept.push(row.slice());
    if (row instanceof Int32Array) return;
    if ((this.#bigNumbersKept += row.length) > MAX_BIG_NUMBERS_KEPT) {
      throw new InputError(
        `numbers beyond 32 bits can be verified in squares of up to ` +
          `${grouped(2 * MAX_BIG_NUMBERS_KEPT)} cells, and this one has more`,
      );
    }
  }

  #place(row: number, column: number): string {
    return `(${cellName(this.#order, row * this.#order + column)})`;
  }

  #checkOpposites(row: NumberRow, index: number): void {
    const last = this.#order - 1, opposite = this.#kept[last - index];
    this.#opposites.check(
      this.#order,
      (column) => plus(opposite[column], row[last - column]),
      (column) => `${this.#place(last - index, column)} and ${this.#place(index, last - column)}`,
    );
  }

  /** Blocks that wrap from the bottom to the top need no check: the others fix their sums. */
  #checkMostPerfect(row: NumberRow, index: number): void {
    const order = this.#order, half = order / 2, above = this.#previous;
    this.#previous = row.slice();
    if (!above) return;
    const pair = (column: number) => plus(above[column], row[column]);
    this.#blocks.check(
      order,
      (column) => plus(pair(column), pair((column + 1) % order)),
      (column) => `the 2x2 cells from ${this.#place(index - 1, column)}`,
    );
    if (index < half) return;
    const upper = this.#kept[index - half];
    this.#halfway.check(
      order,
      (column) => plus(upper[column], row[(column + half) % order]),
      (column) =>
        `${this.#place(index - half, column)} and ${this.#place(index, (column + half) % order)}`,
    );
  }

  #brokenDiagonalFault(constant: bigint): string | undefined {
    const { downRight, downLeft } = this.#sums;
    for (const [side, sums] of Object.entries({ right: downRight, left: downLeft })) {
      const totals = sums.totals(), column = totals.findIndex((sum) => sum !== constant);
      if (column < 0) continue;
      return `the broken diagonal down and to the ${side} from ${this.#place(0, column)} ` +
        `adds up to ${totals[column]}`;
    }
  }

  #bimagicFault(): string | undefined {
    const squared = this.#squaredSums;
    const sums = squared.latestAgrees ? squared.magicLines() : squared.rows;
    const line = sums.findIndex((sum) => sum !== sums[0]);
    if (line < 0) return undefined;
    return `with every number squared, row 1 adds up to ${sums[0]}, ` +
      `but ${lineName(this.#order, line)} to ${sums[line]}`;
  }

  /** A counterexample to each special property, for a square known to be magic. */
  #specialFaults(constant: bigint): SquareReport["whyNot"] {
    return {
      "pandiagonal": this.#brokenDiagonalFault(constant),
      "associative": this.#opposites.fault,
      "most-perfect": this.#order % 4 === 0
        ? this.#blocks.fault ?? this.#halfway.fault
        : "the order is not a multiple of 4",
      "bimagic": this.#bimagicFault(),
    };
  }

  /** That square is associative, so the upper half of the rows, which are kept, decide it. */
  #classroomFault(isNormalAssociative: boolean): string | null {
    const order = this.#order;
    if (order % 2 === 0) return "the rule makes only squares of odd order";
    if (order <= MAX_HINTED_ORDER) {
      const cells = this.#cells(), misplaced = firstMisplaced(cells, order)?.en;
      const reasons = [misplaced, mirroredCause(cells, order)?.hint.en].filter(Boolean);
      return misplaced === undefined ? null : reasons.join(" ").replace(/\.$/, "");
    }
    const square = classicalSquare(order), wanted = new Float64Array(order);
    const follows = isNormalAssociative && this.#kept.every((row, index) => {
      square.fillRow(index, wanted);
      for (let column = 0; column < order; column++) {
        if (Number(row[column]) !== wanted[column]) return false;
      }
      return true;
    });
    return follows ? null : "it is not the square that the rule makes";
  }

  #cells(): number[] {
    return this.#kept.flatMap((row) => Array.from<Whole, number>(row, Number));
  }

  /** Call this after the last row. */
  report(): SquareReport {
    const order = this.#order, lines = this.#sums.magicLines();
    const { repeated, outOfRange } = this.#numbers, missing = this.#numbers.missing();
    const normal = missing.count === 0;
    const semimagic = lines.slice(0, 2 * order).every((sum) => sum === lines[0]);
    const magic = lines.every((sum) => sum === lines[0]);
    const whyNot = magic ? this.#specialFaults(lines[0]) : {};
    const has = (property: Property) => magic && !whyNot[property];

    const usual = commonest(lines);
    const meantNormal = normal || 2 * usual.count <= lines.length && 2 * missing.count < order ** 2;
    const target = meantNormal ? BigInt(magicConstant(order)) : usual.sum;
    const wrongLines = new CappedList<{ line: string; sum: bigint }>();
    lines.forEach((sum, line) => {
      if (sum !== target) wrongLines.add(() => ({ line: lineName(order, line), sum }));
    });
    const wantsHints = !(magic && normal) && order <= MAX_HINTED_ORDER;
    return {
      order,
      constant: semimagic ? lines[0] : null,
      is: {
        magic,
        normal,
        semimagic,
        "pandiagonal": has("pandiagonal"),
        "associative": has("associative"),
        "most-perfect": has("most-perfect"),
        "bimagic": has("bimagic"),
      },
      whyNot,
      target,
      wrongLines,
      missing,
      repeated,
      outOfRange,
      hints: wantsHints ? hintsFor(this.#cells(), order) : [],
      notClassroom: this.#classroomFault(normal && has("associative")),
    };
  }
}

/**
 * Finds every property of a square of whole numbers, exactly, and what is wrong with it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { magicSquare, verifySquare } from "hanpan";
 *
 * assert.ok(verifySquare(magicSquare(9, { kind: "pandiagonal" })).is.pandiagonal);
 * ```
 */
export function verifySquare(rows: readonly (readonly (number | bigint)[])[]): SquareReport {
  checkSquareShape(rows);
  const verifier = new Verifier(rows.length);
  for (const row of rows) {
    const inexact = row.find((value) => typeof value !== "bigint" && !Number.isSafeInteger(value));
    if (inexact !== undefined) {
      throw new InputError(`found ${inexact}, where a safe integer or a bigint is wanted`);
    }
    verifier.add(numberRow(row.map(BigInt)));
  }
  return verifier.report();
}
