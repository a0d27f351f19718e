import type { Game } from "../core/game.ts";
import { InputError } from "../core/input_error.ts";
import { quote } from "../core/wording.ts";
import type { GameModule } from "../games/module/contract.ts";
import { findGame } from "../games/registry.ts";

/** A built-in game's name, the path of a game module, or such a module's default export. */
export type GameSource = string | GameModule<unknown, unknown>;

export function isGameFile(name: string): boolean {
  return /\.[cm]?[jt]s$/i.test(name);
}

function isLoaded(source: object): source is Game {
  return "transcript" in source && "defaultBots" in source;
}

/** The game that needs no loading: a built-in one, or one that `loadGame` gave. */
export function loadedGame(source: GameSource | Game): Game {
  if (typeof source === "object") {
    if (isLoaded(source)) return source;
    throw new TypeError("A game module must go through loadGame first");
  }
  if (!/[/\\]/.test(source)) return findGame(source);
  throw new InputError(`${quote(source)} is no game. A game of your own is a .ts or .js module`);
}

/** The game that a user names. A module's code runs here, with all of hanpan's permissions. */
export async function loadGame(source: GameSource | Game): Promise<Game> {
  if (typeof source === "object" ? isLoaded(source) : !isGameFile(source)) {
    return loadedGame(source);
  }
  const { gameFromFile, gameFromObject } = await import("./game_file.ts");
  return typeof source === "string" ? await gameFromFile(source) : gameFromObject(source);
}
