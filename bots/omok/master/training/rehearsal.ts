/** Tells by trying whether today's search and trainer are the ones that began a run. */

import { createHash } from "node:crypto";
import { seededRng } from "../../../../lib/core/rng.ts";
import { Engine } from "../engine.ts";
import { blankWeights, fit } from "./fit.ts";
import { PackedGames, packGames } from "./games.ts";
import { mixedSettings, selfPlay } from "./self_play.ts";

/** Enough for a game under each rule and on each board. */
const GAMES = 20;

/**
 * A hash of a few games, and of the weights that are fitted to them. A hash of the source would do,
 * but then a reworded comment would cost hours of games.
 */
export function rehearse(): string {
  const rng = seededRng("rehearsal"), blank = blankWeights(rng), engine = new Engine(blank);
  const games = packGames(
    Array.from({ length: GAMES }, (_, game) => selfPlay(engine, mixedSettings(game), 200, rng)),
  );
  const { weights } = fit(new PackedGames([games]), blank, { batches: 3, rate: 0.5 }, rng);
  return createHash("sha256").update(games).update(Int16Array.from(weights)).digest("hex");
}
