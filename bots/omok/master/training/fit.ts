/** Fits all the weights to games of self-play. */

import { InputError } from "../../../../lib/core/input_error.ts";
import type { Rng } from "../../../../lib/core/rng.ts";
import { PARTS, WEIGHT_COUNTS, type Weights } from "../model.ts";
import { Shape } from "../shapes.ts";
import { descend, meanLoss } from "./descent.ts";
import { PolicyLearner } from "./policy_learner.ts";
import { samplesOf } from "./samples.ts";
import type { TrainingGame } from "./self_play.ts";
import { ValueLearner } from "./value_learner.ts";

/** One game in this many is kept out of the fit, to measure it on. */
const GAMES_PER_HELD_OUT = 20;

export interface Fit {
  readonly weights: Weights;
  readonly positions: number;
  /** On the games held out, in nats. */
  readonly valueLoss: number;
  readonly policyLoss: number;
}

export function fit(games: readonly TrainingGame[], batches: number, rng: Rng): Fit {
  const [heldOut, learnt] = [true, false].map((held) =>
    games.filter((_, i) => (i % GAMES_PER_HELD_OUT === 0) === held).flatMap(samplesOf)
  );
  const [heldOutMoves, learntMoves] = [heldOut, learnt].map((samples) =>
    samples.filter(({ moves }) => moves.length > 3)
  );
  if (learntMoves.length === 0) throw new InputError("There are too few games to learn from");
  const value = new ValueLearner(rng), policy = new PolicyLearner();
  descend(value, learnt, batches, 0.01, rng);
  descend(policy, learntMoves, Math.ceil(batches / 3), 0.02, rng);
  return {
    weights: { ...value.weights(), ...policy.weights() },
    positions: learnt.length,
    valueLoss: meanLoss(value, heldOut),
    policyLoss: meanLoss(policy, heldOutMoves),
  };
}

/** Where training starts: every position is even, and a stronger shape ranks a little higher. */
export function blankWeights(): Weights {
  const zeros = Object.entries(WEIGHT_COUNTS).map(([name, count]) => [name, Array(count).fill(0)]);
  const weights: Record<keyof Weights, number[]> = Object.fromEntries(zeros);
  const width = WEIGHT_COUNTS.ranks / PARTS;
  for (let shape = 0; shape < Shape.BANNED; shape++) {
    weights.ranks.fill(4 * shape, shape * width, (shape + 1) * width);
  }
  return weights;
}

/** The text of weights.ts. */
export function weightsModule(weights: Weights): string {
  const fields = (Object.keys(WEIGHT_COUNTS) as (keyof Weights)[]).map((name) => {
    const rows = `${Array.from(weights[name]).join(",")},`.match(/.{1,95},/g)!;
    return `  ${name}: [\n${rows.map((row) => `    ${row}\n`).join("")}  ],\n`;
  });
  return "// Written by training/train.ts from master's own games. model.ts gives the layout.\n" +
    `// deno-fmt-ignore-file\nexport default {\n${fields.join("")}};`;
}
