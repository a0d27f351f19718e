/** The evaluation of evaluate.ts in floating point, with its gradient. */

import type { Rng } from "../../../../lib/core/rng.ts";
import { RULE_NAMES } from "../../../../lib/games/omok/rules.ts";
import * as model from "../model.ts";
import { type Learner, Parameters, PartSums } from "./descent.ts";
import type { TrainingSample } from "./samples.ts";

const { HIDDEN, LANES, WEIGHT_COUNTS, WEIGHT_SCALE } = model;
const INPUTS = 2 * LANES;

const inputs = new Float64Array(INPUTS);
const inputSlopes = new Float64Array(INPUTS);
const active = new Float64Array(HIDDEN);

export class ValueLearner implements Learner {
  readonly lanes: PartSums;
  readonly hidden: Parameters;
  readonly biases = new Parameters(WEIGHT_COUNTS.biases);
  readonly output: Parameters;
  readonly parameters;

  constructor(rng: Rng) {
    const within = (limit: number) => () => limit * (rng.int(2001) / 1000 - 1);
    this.lanes = new PartSums(LANES, 0.3, within(0.005));
    this.hidden = new Parameters(WEIGHT_COUNTS.hidden, within(0.3));
    this.output = new Parameters(WEIGHT_COUNTS.output, within(0.3));
    this.parameters = [this.lanes, this.hidden, this.biases, this.output];
  }

  logOdds(sample: TrainingSample): number {
    const { counts, split } = sample;
    const lanes = this.lanes.values, hidden = this.hidden.values, biases = this.biases.values;
    inputs.fill(0);
    for (let i = 0; i < counts.length; i += 2) {
      const from = counts[i] * LANES, to = i < split ? 0 : LANES, count = counts[i + 1];
      for (let lane = 0; lane < LANES; lane++) inputs[to + lane] += count * lanes[from + lane];
    }
    let logOdds = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum = biases[sideBias(sample) + unit] + biases[pressureBias(sample) + unit];
      for (let i = 0; i < INPUTS; i++) sum += inputs[i] * hidden[unit * INPUTS + i];
      active[unit] = Math.max(0, sum);
      logOdds += active[unit] * this.output.values[unit];
    }
    return logOdds;
  }

  /** The cross-entropy of the predicted result, less the least that it could be. */
  loss(sample: TrainingSample, learn: boolean): number {
    const { target } = sample;
    const chance = 1 / (1 + Math.exp(-this.logOdds(sample)));
    if (learn) this.#learn(sample, chance - target);
    return learn ? 0 : divergence(target, chance) + divergence(1 - target, 1 - chance);
  }

  #learn(sample: TrainingSample, error: number): void {
    const { counts, split } = sample;
    const { values: hidden, gradient: hiddenSlopes } = this.hidden;
    inputSlopes.fill(0);
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (active[unit] === 0) continue;
      const slope = error * this.output.values[unit];
      this.output.gradient[unit] += error * active[unit];
      this.biases.gradient[sideBias(sample) + unit] += slope;
      this.biases.gradient[pressureBias(sample) + unit] += slope;
      for (let i = 0; i < INPUTS; i++) {
        hiddenSlopes[unit * INPUTS + i] += slope * inputs[i];
        inputSlopes[i] += slope * hidden[unit * INPUTS + i];
      }
    }
    const slopes = this.lanes.gradient;
    for (let i = 0; i < counts.length; i += 2) {
      const to = counts[i] * LANES, from = i < split ? 0 : LANES, count = counts[i + 1];
      for (let lane = 0; lane < LANES; lane++) {
        slopes[to + lane] += count * inputSlopes[from + lane];
      }
    }
  }

  weights(): Pick<model.Weights, "lanes" | "hidden" | "biases" | "output"> {
    return {
      lanes: this.lanes.parts.rounded(WEIGHT_SCALE * model.PART_GRAIN),
      hidden: this.hidden.rounded(WEIGHT_SCALE),
      biases: this.biases.rounded(WEIGHT_SCALE),
      output: this.output.rounded(WEIGHT_SCALE),
    };
  }
}

function sideBias(sample: TrainingSample): number {
  return sample.side * HIDDEN;
}

function pressureBias(sample: TrainingSample): number {
  return (RULE_NAMES.length * 2 + sample.pressure) * HIDDEN;
}

function divergence(wanted: number, given: number): number {
  return wanted < 1e-9 ? 0 : wanted * Math.log(wanted / Math.max(given, 1e-9));
}
