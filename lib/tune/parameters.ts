import { builtInBots } from "../../bots/catalogue.ts";
import { forSetting, InputError } from "../core/input_error.ts";
import { mustBe, type OptionSpecs, toNumber } from "../core/options.ts";
import { type Parameter, valueAt } from "../core/tuning.ts";
import { quote, unknownName } from "../core/wording.ts";
import type { Entrant } from "../players/entry/entrant.ts";

const MAX_PARAMETERS = 100;
/** Whole numbers are exact up to here, and a real range keeps digits enough to tune. */
const MAX_SIZE = 1e15;
const LEAST_WIDTH = 1e-12;

const RANGE = /^([\p{L}_][\p{L}\p{N}_.-]*)=(.+?)\.\.(.+)$/u;
const WHOLE = /^[+-]?\d+$/;

/** Between -1 and 1 there is too little room for whole numbers to be meant. */
function looksWhole(ends: readonly string[], start: unknown): boolean {
  return ends.every((end) => WHOLE.test(end)) && ends.some((end) => Math.abs(Number(end)) > 1) &&
    (start === undefined || WHOLE.test(String(start)));
}

/** Whether a built-in bot's option takes whole numbers. Throws unless it takes the range. */
function isWholeOption(
  bot: string,
  specs: OptionSpecs,
  { name, low, high }: Pick<Parameter, "name" | "low" | "high">,
): boolean {
  if (Object.keys(specs).length === 0) throw new InputError(`${bot} has no options to tune`);
  if (!Object.hasOwn(specs, name)) {
    throw new InputError(unknownName(`${bot} option`, name, Object.keys(specs)));
  }
  const spec = specs[name];
  if (spec.kind !== "integer" && spec.kind !== "number") {
    throw new InputError(`${bot}'s ${name} is not a number, so it cannot be tuned`);
  }
  const isWhole = spec.kind === "integer";
  if (low < spec.min || high > spec.max || isWhole && ![low, high].every(Number.isInteger)) {
    throw new InputError(
      `${bot}'s ${name} takes ${isWhole ? "whole numbers" : "numbers"} in ` +
        `${spec.min}..${spec.max}, so its range cannot be ${low}..${high}`,
    );
  }
  return isWhole;
}

function readRange(text: string): { name: string; low: number; high: number; ends: string[] } {
  const [, name, ...ends] = RANGE.exec(text.trim()) ?? [];
  const [low = NaN, high = NaN] = ends.map(toNumber);
  // "0...5" could be 0 to .5, or 0. to 5.
  if (Number.isNaN(low + high) || text.includes("...")) {
    throw new InputError(mustBe("--param", "NAME=LOW..HIGH, such as depth=1..8", text));
  }
  if (low > high) {
    const problem = `The range of ${name} is the wrong way round. Write ${name}=${high}..${low}`;
    throw new InputError(problem);
  }
  const size = Math.max(Math.abs(low), Math.abs(high));
  if (size > MAX_SIZE) throw new InputError(`The range of ${name} must lie within -1e15..1e15`);
  if (high - low <= LEAST_WIDTH * Math.max(size, LEAST_WIDTH)) {
    throw new InputError(`The range ${low}..${high} leaves ${name} no room to be tuned. Widen it`);
  }
  return { name, low, high, ends };
}

function readParameter(text: string, { source }: Entrant, game: string, given: object): Parameter {
  const { ends, ...range } = readRange(text), { name, low, high } = range;
  const typed: unknown = Object.entries(given).find(([key]) => key === name)?.[1];
  const bot = source.kind === "built-in"
    ? builtInBots(game).find(({ name }) => name === source.bot)
    : undefined;
  const whole = bot ? isWholeOption(bot.name, bot.options ?? {}, range) : looksWhole(ends, typed);
  const usual = bot?.options?.[name].default;
  if (typed === undefined) {
    const start = typeof usual === "number"
      ? Math.min(high, Math.max(low, usual))
      : valueAt({ ...range, start: low, whole }, 0.5);
    return { ...range, start, whole };
  }
  const start = toNumber(typed);
  if (start >= low && start <= high) return { ...range, start, whole };
  throw new InputError(
    `The bot starts with ${name} at ${quote(String(typed))}, which is not a number in ` +
      `${low}..${high}. Change the one or the other`,
  );
}

/** Reads each `NAME=LOW..HIGH`. `given` holds the options that the bot was named with. */
export function readParameters(
  texts: readonly string[],
  entrant: Entrant,
  game: string,
  given: object,
): Parameter[] {
  return forSetting("params", () => {
    if (texts.length === 0) throw new InputError("Say what to tune, as in --param depth=1..8");
    if (texts.length > MAX_PARAMETERS) {
      throw new InputError(`At most ${MAX_PARAMETERS} parameters are tuned, not ${texts.length}`);
    }
    const params = texts.map((text) => readParameter(text, entrant, game, given));
    const names = params.map(({ name }) => name);
    const twice = names.find((name, index) => names.indexOf(name) < index);
    if (twice) throw new InputError(`--param gives ${twice} two ranges. Drop one`);
    return params;
  });
}
