import { InputError } from "../../core/input_error.ts";
import { grouped, plural, quote } from "../../core/wording.ts";
import { type Card, FREE } from "../../games/bingo/score.ts";
import { canonical, isFreeText, type Mode, modeRefusal } from "../../games/bingo/values.ts";
import type { RawCard } from "./raw_cards.ts";

const MAX_LISTED = 1000;

export interface CellOptions {
  /** Applies the classroom's checks to every cell. */
  readonly mode?: Mode;
  /** A value that starts marked, as `FREE` does. */
  readonly free?: string;
  /** Whether the middle cell starts marked, whatever it holds. */
  readonly freeCentre?: boolean;
}

/** What each card must look like. */
export interface CardSpec {
  readonly height: number;
  /** Any length, if absent. */
  readonly width?: number;
  /** Where the cell that `freeCentre` frees is, in reading order. */
  readonly centre?: number;
  /** Why a value is refused, beyond the mode's checks. */
  refusal?(value: string): string | undefined;
  /** Puts a card's cells in row order. */
  arrange?(cells: number[]): number[];
}

interface CardError {
  readonly line: number;
  readonly text: string;
}

/** Checks raw cards, keeping the first thing wrong with each bad one. */
export class CardChecker {
  readonly cards: Card[] = [];
  readonly values = ["FREE"];
  readonly #problems: CardError[] = [];
  #badCount = 0;
  /** Each spelling's value, or the reason that it is refused, so that it is checked only once. */
  readonly #known = new Map<string, number | string>();
  /** For each value, the last card that held it. */
  readonly #lastCard = [0];

  constructor(readonly spec: CardSpec, readonly options: CellOptions) {}

  #valueOf(text: string): number | string {
    let known = this.#known.get(text);
    if (known !== undefined) return known;
    const value = canonical(text);
    const { mode, free } = this.options;
    if (value !== text) known = this.#valueOf(value);
    else if (isFreeText(value) || (free !== undefined && value === canonical(free))) known = FREE;
    else if (value === "") {
      known = "a cell is empty. Fill it in; if it starts marked, write FREE or add --free-centre";
    } else known = (mode && modeRefusal(value, mode)) ?? this.spec.refusal?.(value);
    if (known === undefined) {
      known = this.values.push(value) - 1;
      this.#lastCard.push(0);
    }
    this.#known.set(text, known);
    return known;
  }

  #cellsOf({ rows, runsOn, problem }: RawCard, serial: number): number[] | CardError {
    const { height, width, centre } = this.spec;
    const first = rows[0].line;
    const cells: number[] = [];
    if (runsOn && rows.length < height) {
      const found = `found ${plural(rows.length, "row")} left over`;
      return { line: first, text: `too many rows: ${found}, where a card has ${height}` };
    }
    for (const { line, values } of rows) {
      if (values.length !== (width ?? Math.max(1, values.length))) {
        const found = plural(values.length, "value");
        return { line, text: `the row has ${found}, where ${width ?? "some"} are wanted` };
      }
      for (const text of values) {
        const value = cells.length === centre ? FREE : this.#valueOf(text);
        if (typeof value === "string") return { line, text: value };
        if (value !== FREE && this.#lastCard[value] === serial) {
          return { line, text: `${quote(text)} is a duplicate: a card holds each value once` };
        }
        this.#lastCard[value] = serial;
        cells.push(value);
      }
    }
    if (problem) return { line: first, text: problem };
    if (rows.length === height) return cells.slice();
    return { line: first, text: `too few rows: found ${rows.length}, where a card has ${height}` };
  }

  add(card: RawCard): void {
    const serial = this.cards.length + this.#badCount + 1;
    const player = card.player || String(serial);
    const cells = this.#cellsOf(card, serial);
    if (Array.isArray(cells)) {
      this.cards.push({
        player,
        studentId: card.studentId,
        cells: this.spec.arrange?.(cells) ?? cells,
      });
    } else if (this.#badCount++ < MAX_LISTED) {
      this.#problems.push({ line: cells.line, text: `card ${quote(player)}: ${cells.text}` });
    }
  }

  /** Throws one error that lists every bad card. `advice` ends it when no card at all was good. */
  finish(file: string | undefined, advice: string): void {
    if (this.#badCount === 0) return;
    const [first, ...rest] = this.#problems;
    const unlisted = this.#badCount - this.#problems.length;
    const lines = [
      first.text,
      ...rest.map(({ line, text }) => new InputError(text, { file, line }).message),
      ...unlisted > 0 ? [`and ${grouped(unlisted)} more bad cards`] : [],
      ...this.cards.length === 0 ? [advice] : [],
    ];
    throw new InputError(lines.join("\n"), { file, line: first.line });
  }
}
