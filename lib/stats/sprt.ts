import { eloToScore } from "./elo.ts";
import { likelihoodLoss, type Outcomes } from "./outcomes.ts";

/** A sequential test of "the gap is `elo1`" against "it is `elo0`", in logistic Elo. */
export interface Sprt {
  readonly elo0: number;
  readonly elo1: number;
  /** The chance of passing when the gap is `elo0`. */
  readonly alpha: number;
  /** The chance of failing when the gap is `elo1`. */
  readonly beta: number;
}

export type Decision = "pass" | "fail" | "inconclusive";

/** The generalised log-likelihood ratio: how far the outcomes favour `elo1` over `elo0`. */
export function logLikelihoodRatio(outcomes: Outcomes, { elo0, elo1 }: Sprt): number {
  return likelihoodLoss(outcomes, eloToScore(elo0)) - likelihoodLoss(outcomes, eloToScore(elo1));
}

export function sprtBounds({ alpha, beta }: Sprt): { lower: number; upper: number } {
  return { lower: Math.log(beta / (1 - alpha)), upper: Math.log((1 - beta) / alpha) };
}

export function sprtDecision(llr: number, sprt: Sprt): Decision {
  const { lower, upper } = sprtBounds(sprt);
  return llr >= upper ? "pass" : llr <= lower ? "fail" : "inconclusive";
}
