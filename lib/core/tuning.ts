// What a run file says of a tuning run. With the seed and the results, it fixes every game.
import type { OptionValue } from "./options.ts";

/** A value for each parameter, by name. */
export type Values = Readonly<Record<string, number>>;

/** An option of a bot that is being tuned. */
export interface Parameter {
  readonly name: string;
  readonly low: number;
  readonly high: number;
  readonly start: number;
  /** Whether it takes whole numbers only. */
  readonly whole: boolean;
}

export interface Tuning {
  /** The bot's name, without its options. */
  readonly name: string;
  /** The bot as the command line takes it, without its options. Absent for a function. */
  readonly bot?: string;
  /** Those that it was given and that are not tuned. */
  readonly options: Readonly<Record<string, OptionValue>>;
  readonly params: readonly Parameter[];
  /** How many of the run's games are kept for the gate. */
  readonly gate_games: number;
  /** The most pairs that a parameter gets to show that it changes a game. */
  readonly trial_pairs: number;
  /** The values move once for each this many pairs. */
  readonly stage_pairs: number;
  /** The last perturbation, as a share of each range. */
  readonly c_end: number;
  /** How far one win over the losses moves a value at the end, as a share of its range. */
  readonly step_end: number;
}

/** The players of a tuning run, which are all one bot. Two play the gate, and two the rest. */
export const [TUNED, START, PLUS, MINUS] = ["tuned", "start", "plus", "minus"];

export function valuesOf(
  params: readonly Parameter[],
  valueOf: (param: Parameter, index: number) => number,
): Values {
  return Object.fromEntries(params.map((param, index) => [param.name, valueOf(param, index)]));
}

export function startingValues(params: readonly Parameter[]): Values {
  return valuesOf(params, ({ start }) => start);
}

/** A real value keeps this many digits of its range's width. */
const DIGITS = 4;

/**
 * The value that lies `share` of the way through the range, as a bot is given it. A whole number
 * is rounded down after adding `dither`, from 0 up to 1.
 */
export function valueAt({ low, high, whole }: Parameter, share: number, dither = 0.5): number {
  const exact = low + share * (high - low);
  // Decimal text is read the same on every machine, which is not promised of `10 **` or a logarithm.
  const exponent = Number((high - low).toExponential().split("e")[1]) + 1 - DIGITS;
  const rounded = whole
    ? Math.floor(exact + dither)
    : Number(`${Math.round(exact / Number(`1e${exponent}`))}e${exponent}`);
  return Math.min(high, Math.max(low, rounded)) + 0;
}
