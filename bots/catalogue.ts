import { BINGO_BOTS } from "./bingo/catalogue.ts";
import type { BuiltInBot } from "./built_in.ts";
import { checkScript } from "./script.ts";

const BUILT_IN_BOTS: readonly BuiltInBot[] = [
  {
    name: "random",
    games: ["31"],
    about: "draws 1 to the largest step evenly, and stops at the target",
    load: () => import("./thirty_one/random.ts"),
  },
  {
    name: "perfect",
    games: ["31"],
    about: "never misses a forced win; with more seats, takes its best odds against random play",
    options: {
      blunder: { kind: "number", min: 0, max: 1, default: 0, about: "the chance of a random move" },
    },
    load: () => import("./thirty_one/perfect.ts"),
  },
  {
    name: "random",
    games: ["omok"],
    about: "plays any legal point",
    load: () => import("./random.ts"),
  },
  {
    name: "greedy",
    games: ["omok"],
    about: "looks one move ahead: takes a win, blocks a four or an open three",
    load: () => import("./omok/greedy.ts"),
  },
  ...BINGO_BOTS,
  {
    name: "script",
    about: "plays fixed moves, for tests; loses if it runs out",
    options: { moves: { kind: "text", about: "its own moves in order, joined by /" } },
    check: checkScript,
    load: () => import("./script.ts"),
  },
];

export function builtInBots(game: string): BuiltInBot[] {
  return BUILT_IN_BOTS.filter((bot) => bot.games?.includes(game) ?? true);
}
