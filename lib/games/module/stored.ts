import type { Game } from "../../core/game.ts";
import { InputError } from "../../core/input_error.ts";
import type { OptionSpecs, Settings } from "../../core/options.ts";
import { printable, separated } from "../../core/wording.ts";

/** `connect4, columns=7, rows=6`. */
export function moduleTitle(name: string, settings: Settings): string {
  const shown = Object.entries(settings).map(([key, value]) =>
    `${separated(key, "_")}=${typeof value === "object" ? JSON.stringify(value) : value}`
  );
  return printable([name, ...shown].join(", "));
}

const STORED = new WeakSet<Game>();

export function isStoredGame(game: Game): boolean {
  return STORED.has(game);
}

/** A game module as far as a run file tells of it: enough for a report, but not to play a move. */
export function storedGame(name: string, hash: string, settingNames: readonly string[]): Game {
  const options: OptionSpecs = Object.fromEntries(
    settingNames.map((key) => [key, { kind: "json", default: null, about: "" }]),
  );
  const game: Game = {
    name,
    about: "a game module",
    minSeats: 1,
    maxSeats: Infinity,
    options,
    defaultBots: [],
    code: { hash },
    start() {
      throw new InputError(
        `these are games of ${printable(name)}, a game module. Name its file with --game FILE`,
      );
    },
    title: (settings) => moduleTitle(name, settings),
    transcript: () => [],
  };
  STORED.add(game);
  return game;
}
