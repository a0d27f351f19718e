import * as fc from "fast-check";
import master from "../../bots/omok/master/mod.ts";
import { seededRng } from "../../lib/core/rng.ts";
import { splitPoints } from "../../lib/games/omok/notation.ts";
import { type OmokSettings, RULE_NAMES } from "../../lib/games/omok/rules.ts";
import { OmokState } from "../../lib/games/omok/state.ts";
import type { Bot, Limits, Setup } from "../../lib/core/bot.ts";
import { ROOT } from "../support/cli.ts";

export const FREESTYLE: OmokSettings = { rule: "freestyle", size: 15 };

export function position(moves: string, settings = FREESTYLE) {
  const state = new OmokState(settings);
  for (const point of splitPoints(moves)) state.play(state.parse(point));
  return state;
}

export function openingsIn(file: string) {
  return Deno.readTextFileSync(`${ROOT}/${file}`).trim().split("\n");
}

export function newMaster(settings: OmokSettings, options = {}, log?: Setup["log"]) {
  return master({ seat: 0, seats: 2, settings, options, rng: seededRng("master"), log }) as Bot;
}

/** The move that a fresh `master` makes, and the last line of its log. */
export function ask(state: OmokState, options = {}, limits: Limits = {}) {
  let said = "";
  const move = newMaster(state.settings, options, (line) => said = line).move(state.view(), limits);
  return { move: state.format(move as number), said };
}

/** Lets two `master`s finish the game, and gives its result. */
export function playOut(state: OmokState, limits: Limits) {
  const bots = [newMaster(state.settings), newMaster(state.settings)];
  while (!state.result) state.play(bots[state.toMove].move(state.view(), limits) as number);
  return state.result;
}

/** Unfinished random games under every rule, with up to `fullest` of the board covered. */
export function crowdedPositions(min: number, max: number, fullest: number) {
  return fc.record({
    rule: fc.constantFrom(...RULE_NAMES),
    size: fc.integer({ min, max }),
    seed: fc.nat(),
  }).map(({ rule, size, seed }) => {
    const state = new OmokState({ rule, size });
    const rng = seededRng(seed);
    for (let left = Math.floor(size * size * fullest * (1 + rng.float()) / 2); left > 0; left--) {
      state.play(state.randomMove(rng));
      if (state.result) state.undo();
    }
    return state;
  });
}
