import type { Rng } from "../../core/rng.ts";
import { anyOrder } from "../arrangements.ts";
import type { PartialSquare, Search, StepCounter } from "./partial_square.ts";

/** A row, a column and both diagonals. */
const MAX_LINES_THROUGH = 4;
/** A swap that adds 1 to the errors is taken with a chance that falls from HOT to COLD. */
const HOT = 0.42, COLD = 0.08, STAGES = 16;
/** Past this order errors crop up in more places, so the chances are scaled down. */
const MAX_ORDER_AT_FULL_HEAT = 12;
const ODDS_SCALE = 1024, MAX_CHANGE_TAKEN = 8;
const FIRST_STAGE_SWAPS = 2000, MAX_STAGE_SWAPS = 400_000;
/** Reheating cannot get out of every dead end, so later coolings start from a new filling. */
const COOLINGS_BEFORE_RESTARTS = 4;
const STEPS_PER_SWAP = 10;

class Annealing {
  readonly #counter: StepCounter;
  readonly #partial: PartialSquare;
  readonly #rng: Rng;
  /** Which value each blank holds, and which blank holds each value. */
  readonly #held: Int32Array;
  readonly #holder: Int32Array;
  readonly #linesThrough: Int32Array;
  /** How far each line is above its sum. */
  readonly #excess: Int32Array;
  readonly #wrongLines: Int32Array;
  #wrongCount = 0;
  readonly #odds = new Int32Array(MAX_CHANGE_TAKEN + 1);
  #stage = -1;
  #swapsLeftInStage = 0;

  constructor(partial: PartialSquare, rng: Rng, counter: StepCounter) {
    const { values, lines, linesThrough } = partial;
    this.#partial = partial;
    this.#rng = rng;
    this.#counter = counter;
    this.#held = new Int32Array(values.length);
    this.#holder = new Int32Array(values.length);
    this.#linesThrough = new Int32Array(values.length * MAX_LINES_THROUGH).fill(-1);
    this.#excess = new Int32Array(lines.length);
    this.#wrongLines = new Int32Array(lines.length);
    linesThrough.forEach((its, blank) => this.#linesThrough.set(its, blank * MAX_LINES_THROUGH));
    this.#scatter();
  }

  #scatter(): void {
    const { values, lines } = this.#partial;
    this.#excess.set(lines.map((line) => -line.sum));
    this.#held.set(anyOrder(values.length, this.#rng));
    this.#held.forEach((value, blank) => {
      this.#holder[value] = blank;
      this.#raise(blank, values[value]);
    });
    this.#findWrongLines();
  }

  run(): number[] | "paused" {
    const counter = this.#counter;
    for (; this.#wrongCount > 0; counter.steps += STEPS_PER_SWAP) {
      if (counter.steps >= counter.pauseAt) return "paused";
      if (this.#swapsLeftInStage-- === 0) this.#enterNextStage();
      else this.#trySwap();
    }
    return this.#partial.filled((blank) => this.#held[blank]);
  }

  #enterNextStage(): void {
    const coolings = Math.floor(++this.#stage / STAGES);
    if (coolings >= COOLINGS_BEFORE_RESTARTS && this.#stage % STAGES === 0) this.#scatter();
    this.#swapsLeftInStage = Math.min(FIRST_STAGE_SWAPS * 2 ** coolings, MAX_STAGE_SWAPS);
    const heat = HOT + (COLD - HOT) * (this.#stage % STAGES) / (STAGES - 1);
    const chance = heat * Math.min(1, MAX_ORDER_AT_FULL_HEAT / this.#partial.order);
    this.#odds[0] = ODDS_SCALE;
    for (let i = 1; i < this.#odds.length; i++) this.#odds[i] = this.#odds[i - 1] * chance;
  }

  #trySwap(): void {
    const { values, lines } = this.#partial, rng = this.#rng;
    const line = this.#wrongLines[rng.int(this.#wrongCount)], excess = this.#excess[line];
    const { cells } = lines[line];
    const blank = cells[rng.int(cells.length)], from = this.#held[blank];
    // Mostly towards the line's sum, and not far past it.
    const distance = 1 + rng.int(Math.min(values.length, Math.abs(excess) + 2));
    const to = (excess > 0) === (rng.int(8) > 0) ? from - distance : from + distance;
    if (to < 0 || to >= values.length) return;

    const other = this.#holder[to], gap = values[to] - values[from];
    const change = this.#raise(blank, gap) + this.#raise(other, -gap);
    if (change <= 0 || change <= MAX_CHANGE_TAKEN && rng.int(ODDS_SCALE) < this.#odds[change]) {
      this.#held[blank] = to;
      this.#held[other] = from;
      this.#holder[to] = blank;
      this.#holder[from] = other;
      this.#findWrongLines();
    } else {
      this.#raise(blank, -gap);
      this.#raise(other, gap);
    }
  }

  /** Adds to the lines through a blank, and gives the change in their errors. */
  #raise(blank: number, by: number): number {
    const through = this.#linesThrough, excess = this.#excess;
    const first = blank * MAX_LINES_THROUGH;
    let change = 0;
    for (let i = first; i < first + MAX_LINES_THROUGH && through[i] >= 0; i++) {
      const before = excess[through[i]];
      excess[through[i]] = before + by;
      change += Math.abs(before + by) - Math.abs(before);
    }
    return change;
  }

  #findWrongLines(): void {
    const excess = this.#excess;
    let count = 0;
    for (let line = 0; line < excess.length; line++) {
      if (excess[line] !== 0) this.#wrongLines[count++] = line;
    }
    this.#wrongCount = count;
    this.#counter.steps += excess.length >> 3;
  }
}

/**
 * Fills the blanks at random, then swaps numbers out of lines whose sums are wrong, cooling and
 * reheating ever more slowly. Quick where solutions are many; it can never show there are none.
 * It never ends, and may repeat itself. Every line with no blank must already have its sum.
 */
export function* anneal(partial: PartialSquare, rng: Rng, counter: StepCounter): Search {
  for (let annealing = new Annealing(partial, rng, counter);;) {
    const result = annealing.run();
    yield result;
    if (result === "paused") continue;
    counter.steps += STEPS_PER_SWAP * result.length;
    annealing = new Annealing(partial, rng, counter);
  }
}
