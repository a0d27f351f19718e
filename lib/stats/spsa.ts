import type { Rng } from "../core/rng.ts";
import { type Parameter, type Tuning, valueAt, type Values, valuesOf } from "../core/tuning.ts";

// Spall's exponents for the gain and the perturbation, and the gain's offset, as fishtest has them.
const ALPHA = 0.602;
const GAMMA = 0.101;
const OFFSET_SHARE = 0.1;

/** A perturbation that is cut off at one side pulls the value to that side, so it shrinks there. */
const LEAST_C_AT_EDGE = 0.1;
/** The result is the mean of the path from this share of the pairs on, which evens out its noise. */
const MEAN_FROM = 0.4;

/** The two sets of values that play one pair of games. */
export interface Probe {
  readonly plus: Values;
  readonly minus: Values;
  /** For each parameter: 1 if `plus` has the higher value, or else -1. */
  readonly signs: readonly number[];
}

function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** The last digits of a power may differ between machines, and must reach no bot. */
function power(base: number, exponent: number): number {
  return Number((base ** exponent).toPrecision(5));
}

/** Simultaneous perturbation stochastic approximation. It works in shares of each range. */
export class Spsa {
  readonly #params: readonly Parameter[];
  readonly #pairs: number;
  readonly #tuning: Pick<Tuning, "c_end" | "step_end">;
  #theta: number[];
  #played = 0;
  readonly #sums: number[];
  #summed = 0;

  /** `pairs` is how many will be played in all. */
  constructor(
    params: readonly Parameter[],
    pairs: number,
    tuning: Pick<Tuning, "c_end" | "step_end">,
  ) {
    this.#params = params;
    this.#pairs = pairs;
    this.#tuning = tuning;
    this.#theta = params.map(({ low, high, start }) => (start - low) / (high - low));
    this.#sums = params.map(() => 0);
  }

  probe(rng: Rng): Probe {
    const params = this.#params, theta = this.#theta;
    const c = this.#tuning.c_end * power(this.#pairs / (this.#played + 1), GAMMA);
    const signs = params.map(() => 2 * rng.int(2) - 1), dithers = params.map(() => rng.float());
    const side = (direction: number): Values =>
      valuesOf(params, (param, i) => {
        const room = clamp(Math.min(theta[i], 1 - theta[i]), LEAST_C_AT_EDGE, c);
        // Two whole numbers must be a whole step apart to differ.
        const offset = param.whole ? Math.max(room, 0.5 / (param.high - param.low)) : room;
        return valueAt(param, theta[i] + direction * signs[i] * offset, dithers[i]);
      });
    return { plus: side(1), minus: side(-1), signs };
  }

  /** `margins` holds the wins less the losses of each probe's `plus`. */
  update(probes: readonly Probe[], margins: readonly number[]): void {
    const pairs = this.#pairs, offset = OFFSET_SHARE * pairs;
    const k = this.#played + (probes.length + 1) / 2;
    const step = this.#tuning.step_end * power((offset + pairs) / (offset + k), ALPHA) /
      power(pairs / k, GAMMA);
    this.#theta = this.#theta.map((share, i) => {
      const lead = probes.reduce((sum, { signs }, pair) => sum + signs[i] * margins[pair], 0);
      return clamp(share + step * lead, 0, 1);
    });
    this.#played += probes.length;
    if (this.#played <= MEAN_FROM * pairs) return;
    this.#theta.forEach((share, i) => this.#sums[i] += share);
    this.#summed++;
  }

  /** Where the path is now. Whole-number parameters lie between their steps here. */
  position(): Values {
    const real = (param: Parameter): Parameter => ({ ...param, whole: false });
    return valuesOf(this.#params, (param, i) => valueAt(real(param), this.#theta[i]));
  }

  /** The best guess so far. */
  estimate(): Values {
    const shares = this.#summed === 0 ? this.#theta : this.#sums.map((sum) => sum / this.#summed);
    return valuesOf(this.#params, (param, i) => valueAt(param, shares[i]));
  }
}
