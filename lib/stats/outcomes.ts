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

/** The log-likelihood that is lost by insisting that the true mean score is `score`. */
export function misfit(outcomes: Outcomes, score: number): number {
  const best = outcomes.length - 1;
  // The likeliest such distribution divides each count by 1 + tilt * gap. Newton's method finds
  // the tilt, inside a bracket that catches the steps which overshoot.
  let [low, high, tilt] = [-1 / (1 - score), 1 / score, 0];
  for (let round = 0; round < 200; round++) {
    let [excess, slope] = [0, 0];
    for (let cell = 0; cell <= best; cell++) {
      const gap = cell / best - score;
      const share = gap / (1 + tilt * gap), count = outcomes[cell] || UNSEEN;
      excess += count * share;
      slope += count * share * share;
    }
    if (excess * excess / slope < 1e-16) break;
    if (excess > 0) low = tilt;
    else high = tilt;
    const next = tilt + excess / slope;
    tilt = next > low && next < high ? next : (low + high) / 2;
  }
  return outcomes.reduce(
    (sum, count, cell) => sum + (count || UNSEEN) * Math.log1p(tilt * (cell / best - score)),
    0,
  );
}
