/** A 95% interval reaches this many standard errors each way. */
export const Z95 = 1.959963984540054;
/** Elo points in one unit of log-odds. */
export const ELO_PER_LOGIT = 400 / Math.LN10;

export function eloToScore(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));
}

export function scoreToElo(score: number): number {
  return ELO_PER_LOGIT * Math.log(score / (1 - score));
}

/** The chance that a standard normal value is below `z`, by its Taylor series. */
export function normalCdf(z: number): number {
  if (Math.abs(z) > 8) return z > 0 ? 1 : 0;
  let sum = 0;
  for (let term = z, odd = 3; sum + term !== sum; term *= z * z / odd, odd += 2) sum += term;
  return Math.min(1, Math.max(0, 0.5 + sum * Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI)));
}
