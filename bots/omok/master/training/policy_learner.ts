/** The ranks of policy.ts in floating point, fitted so that their softmax picks the best move. */

import * as model from "../model.ts";
import { type Learner, Parameters, PartSums } from "./descent.ts";
import type { TrainingSample } from "./samples.ts";

const { DISTANCES, PRESSURES, RANK_SCALE, WEIGHT_COUNTS } = model;
const WIDTH = PRESSURES * 2;

const odds = new Float64Array(512);

export class PolicyLearner implements Learner {
  readonly ranks = new PartSums(WIDTH, 1);
  readonly nearness = new Parameters(WEIGHT_COUNTS.nearness);
  readonly parameters = [this.ranks, this.nearness];

  /** Minus the logarithm of the probability given to the best move. */
  loss({ moves, pressure }: TrainingSample, learn: boolean): number {
    const ranks = this.ranks.values, nearness = this.nearness.values;
    const column = pressure * 2, last = column * DISTANCES, earlier = last + DISTANCES;
    let total = 0;
    for (let i = 0, move = 0; i < moves.length; i += 3) {
      total += odds[move++] = Math.exp(
        ranks[moves[i] * WIDTH + column] + ranks[moves[i + 1] * WIDTH + column + 1] +
          nearness[last + (moves[i + 2] & 255)] + nearness[earlier + (moves[i + 2] >> 8)],
      );
    }
    if (!learn) return Math.log(total / odds[0]);
    const rankSlopes = this.ranks.gradient, nearnessSlopes = this.nearness.gradient;
    for (let i = 0, move = 0; i < moves.length; i += 3) {
      const error = odds[move++] / total - (i === 0 ? 1 : 0);
      rankSlopes[moves[i] * WIDTH + column] += error;
      rankSlopes[moves[i + 1] * WIDTH + column + 1] += error;
      nearnessSlopes[last + (moves[i + 2] & 255)] += error;
      nearnessSlopes[earlier + (moves[i + 2] >> 8)] += error;
    }
    return 0;
  }

  weights(): Pick<model.Weights, "ranks" | "nearness"> {
    return {
      ranks: this.ranks.parts.rounded(RANK_SCALE / Math.LN2),
      nearness: this.nearness.rounded(RANK_SCALE / Math.LN2),
    };
  }
}
