/**
 * How often each result came up, from worst to best, evenly spaced from a score of 0 to 1:
 * five counts for pairs of games, three for single games.
 */
export type Outcomes = readonly number[];

/** An outcome not seen yet is still possible. This is the weight that fishtest gives it. */
const UNSEEN = 0.001;

export function sampleCount(outcomes: Outcomes): number {
  return outcomes.reduce((sum, count) => sum + count, 0);
}

/** The mean over the samples of `measure`, a function of a sample's score. */
export function average(outcomes: Outcomes, measure = (score: number): number => score): number {
  const best = outcomes.length - 1;
  return outcomes.reduce((sum, count, cell) => sum + count * measure(cell / best), 0) /
    sampleCount(outcomes);
}

/** How far the log-likelihood falls if the true mean score must be `score`. */
export function likelihoodLoss(outcomes: Outcomes, score: number): number {
  const best = outcomes.length - 1;
  // The likeliest such distribution divides each count by 1 + lambda * gap. Newton's method finds
  // lambda, with bisection when a step overshoots.
  let [low, high, lambda] = [-1 / (1 - score), 1 / score, 0];
  for (let round = 0; round < 200; round++) {
    let [excess, slope] = [0, 0];
    for (let cell = 0; cell <= best; cell++) {
      const gap = cell / best - score;
      const share = gap / (1 + lambda * gap), count = outcomes[cell] || UNSEEN;
      excess += count * share;
      slope += count * share * share;
    }
    if (excess * excess / slope < 1e-16) break;
    if (excess > 0) low = lambda;
    else high = lambda;
    const next = lambda + excess / slope;
    lambda = next > low && next < high ? next : (low + high) / 2;
  }
  return outcomes.reduce(
    (sum, count, cell) => sum + (count || UNSEEN) * Math.log1p(lambda * (cell / best - score)),
    0,
  );
}
