import { normalCdf, scoreToElo, Z95 } from "./elo.ts";
import { average, likelihoodLoss, type Outcomes, sampleCount } from "./outcomes.ts";

/** One bot's lead over another, with a 95% interval. */
export interface MatchEstimate {
  readonly elo: number;
  readonly low: number;
  readonly high: number;
  /** The likelihood of superiority, from 0 to 1. */
  readonly los: number;
  /** `sweep`: one side took every point, so one drawn sample was added to keep the Elo finite. */
  readonly method: "normal" | "likelihood" | "sweep";
}

/** With fewer samples than this on one side of the mean, their variance is unreliable. */
const MIN_EACH_SIDE = 5;

function normalEstimate(outcomes: Outcomes): MatchEstimate | undefined {
  const [mean, samples] = [average(outcomes), sampleCount(outcomes)];
  const onSide = (side: number): number =>
    Math.round(samples * average(outcomes, (score) => Number(Math.sign(score - mean) === side)));
  const error = Math.sqrt(average(outcomes, (score) => (score - mean) ** 2) / samples);
  const [low, high] = [mean - Z95 * error, mean + Z95 * error];
  if (Math.min(onSide(-1), onSide(1)) < MIN_EACH_SIDE || low <= 0 || high >= 1) return undefined;
  return {
    elo: scoreToElo(mean),
    low: scoreToElo(low),
    high: scoreToElo(high),
    los: normalCdf((mean - 0.5) / error),
    method: "normal",
  };
}

/** The furthest score from the mean, towards `limit`, that the outcomes do not rule out. */
function likelihoodBound(outcomes: Outcomes, limit: number): number {
  let [inside, outside] = [average(outcomes), limit];
  for (let round = 0; round < 45; round++) {
    const middle = (inside + outside) / 2;
    if (2 * likelihoodLoss(outcomes, middle) <= Z95 * Z95) inside = middle;
    else outside = middle;
  }
  return inside;
}

/** Needs one sample or more. Every figure is finite, and no interval is empty. */
export function estimateMatch(outcomes: Outcomes): MatchEstimate {
  const normal = normalEstimate(outcomes);
  if (normal) return normal;
  const swept = average(outcomes) % 1 === 0;
  const padded = swept ? outcomes.with(outcomes.length >> 1, 1) : outcomes;
  const mean = average(padded);
  return {
    elo: scoreToElo(mean),
    low: scoreToElo(likelihoodBound(padded, 0)),
    high: scoreToElo(likelihoodBound(padded, 1)),
    los: normalCdf(Math.sign(mean - 0.5) * Math.sqrt(Math.max(0, 2 * likelihoodLoss(padded, 0.5)))),
    method: swept ? "sweep" : "likelihood",
  };
}
