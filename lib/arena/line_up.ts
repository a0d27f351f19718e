import { type Key, keyOf } from "../core/rng.ts";
import { Clock } from "../players/clock.ts";
import type { Entrant } from "../players/entry/entrant.ts";
import type { Player } from "../players/player.ts";
import type { Plan } from "./plan.ts";
import type { Seat } from "./referee.ts";
import { seedFor } from "../core/rules.ts";

/** Some entrants in their seats, with what all their games in those seats share. */
export interface LineUp {
  readonly names: readonly string[];
  readonly seats: readonly Seat[];
  readonly dealKey: Key;
}

/**
 * The games of a round share their deal, so that luck cancels out. But a bot that remembers one
 * game of a module would know the dice and the hidden cards of the next, and so gets new ones.
 */
function sharesDeals({ rules, schedule, forgetful }: Plan, entrants: readonly Entrant[]): boolean {
  const mayRemember = ({ source: { kind } }: Entrant): boolean =>
    kind !== "built-in" && (!forgetful || kind === "function");
  return !rules.game.code || schedule === "simulate" || !entrants.some(mayRemember);
}

/** Keys depend on names, not numbers, so a pairing's games do not depend on who else entered. */
export function lineUpOf(
  plan: Plan,
  players: readonly Player[],
  numbers: readonly number[],
): LineUp {
  const entrants = numbers.map((number) => plan.entrants[number]);
  const names = entrants.map(({ name }) => name);
  const botSeed = seedFor(plan.rules, plan.seed, "bots");
  const dealSeed = seedFor(plan.rules, plan.seed, "deals");
  return {
    names,
    seats: numbers.map((number, seat) => ({
      player: players[number],
      clock: new Clock(entrants[seat].limits),
      key: keyOf(botSeed, "seat", seat, ...names),
    })),
    dealKey: keyOf(dealSeed, "deal", ...sharesDeals(plan, entrants) ? [] : names),
  };
}
