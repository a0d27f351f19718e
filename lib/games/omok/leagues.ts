// Gomocup's leagues, as its 2024 schedule and its judge set them. Where a league has two groups,
// these are the first group's clocks.
import type { Preset } from "../../core/game.ts";
import type { OmokSettings } from "./rules.ts";

const SECOND = 1000;
/** Renju is drawn when this many points are left. */
const RENJU_SPARE_POINTS = 25;

const LONG = { moveTime: 300 * SECOND, gameTime: 1000 * SECOND, grace: SECOND, memory: 350 };
const FAST = { ...LONG, moveTime: 5 * SECOND, gameTime: 120 * SECOND };
const UNLIMITED: League = {
  settings: { rule: "standard", size: 15, openingRule: "swap2" },
  limits: { gameTime: 7200 * SECOND, grace: SECOND },
};

interface League extends Preset {
  readonly settings: OmokSettings;
}

const LEAGUES: Readonly<Record<string, League>> = {
  "freestyle-20": { settings: { rule: "freestyle", size: 20 }, limits: LONG },
  "freestyle-15": { settings: { rule: "freestyle", size: 15 }, limits: LONG },
  "standard": { settings: { rule: "standard", size: 15 }, limits: LONG },
  "fastgame": { settings: { rule: "freestyle", size: 20 }, limits: FAST },
  "renju": { settings: { rule: "renju", size: 15 }, limits: LONG },
  "caro": { settings: { rule: "caro", size: 15 }, limits: LONG },
  "swap2": UNLIMITED,
  "unlimited": UNLIMITED,
};

export const LEAGUE_NAMES = Object.keys(LEAGUES);

/** What the league among `given` sets, if there is one. */
export function leaguePreset(given: Partial<OmokSettings>): Preset | undefined {
  if (given.league === undefined) return undefined;
  const { settings, limits } = LEAGUES[given.league];
  const { rule = settings.rule, size = settings.size } = given;
  const maxMoves = size * size - RENJU_SPARE_POINTS;
  return {
    settings: rule === "renju" && maxMoves > 0 ? { ...settings, maxMoves } : settings,
    limits,
  };
}
