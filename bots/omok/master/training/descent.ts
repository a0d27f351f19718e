/** Gradient descent with Adam, for both of the models. */

import type { Rng } from "../../../../lib/core/rng.ts";
import { PARTS, PARTS_OF, sumParts } from "../model.ts";
import type { TrainingSample } from "./samples.ts";

const BATCH = 1024;
const DECAY = 0.02;

export class Parameters {
  readonly values: Float32Array;
  readonly gradient: Float32Array;
  readonly #mean: Float32Array;
  readonly #square: Float32Array;
  #steps = 0;

  constructor(count: number, initial: () => number = () => 0) {
    this.values = Float32Array.from({ length: count }, initial);
    this.gradient = new Float32Array(count);
    this.#mean = new Float32Array(count);
    this.#square = new Float32Array(count);
  }

  step(rate: number): void {
    const biasCorrection = 1 - 0.99 ** ++this.#steps;
    for (let i = 0; i < this.values.length; i++) {
      const slope = this.gradient[i];
      const mean = this.#mean[i] += 0.1 * (slope - this.#mean[i]);
      const square = this.#square[i] += 0.01 * (slope * slope - this.#square[i]);
      // The large epsilon limits the steps of weights that few samples use.
      this.values[i] -= rate *
        (mean / (Math.sqrt(square / biasCorrection) + 0.1) + DECAY * this.values[i]);
    }
    this.gradient.fill(0);
  }

  /** The values as the engine stores them. */
  rounded(scale: number): Int16Array {
    return Int16Array.from(this.values, (value) => Math.round(value * scale));
  }
}

/** `width` numbers for each combination of shapes, each a sum over the combination's parts. */
export class PartSums {
  readonly parts: Parameters;
  readonly values: Float32Array;
  readonly gradient: Float32Array;

  constructor(readonly width: number, readonly pace: number, initial?: () => number) {
    this.parts = new Parameters(PARTS * width, initial);
    this.values = new Float32Array(PARTS_OF.length * width);
    this.gradient = new Float32Array(PARTS_OF.length * width);
    sumParts(this.parts.values, width, this.values);
  }

  step(rate: number): void {
    const { width, gradient, parts } = this;
    PARTS_OF.forEach((own, combination) => {
      for (let i = 0; i < width; i++) {
        const slope = gradient[combination * width + i];
        if (slope !== 0) { for (const part of own) parts.gradient[part * width + i] += slope; }
      }
    });
    gradient.fill(0);
    parts.step(rate * this.pace);
    sumParts(parts.values, width, this.values);
  }
}

export interface Learner {
  readonly parameters: readonly { step(rate: number): void }[];
  /** Returns the sample's loss and, if `learn`, adds to the gradients. */
  loss(sample: TrainingSample, learn: boolean): number;
}

/** Learns from `batches` batches of random samples, at a rate that falls evenly to nothing. */
export function descend(
  learner: Learner,
  samples: readonly TrainingSample[],
  batches: number,
  rate: number,
  rng: Rng,
): void {
  for (let batch = 0; batch < batches; batch++) {
    for (let i = 0; i < BATCH; i++) learner.loss(samples[rng.int(samples.length)], true);
    for (const parameters of learner.parameters) parameters.step(rate * (1 - batch / batches));
  }
}

export function meanLoss(learner: Learner, samples: readonly TrainingSample[]): number {
  return samples.reduce((sum, sample) => sum + learner.loss(sample, false), 0) / samples.length;
}
