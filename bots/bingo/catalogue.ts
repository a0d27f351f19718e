import type { BuiltInBot } from "../built_in.ts";

export const BINGO_BOTS: readonly BuiltInBot[] = [
  {
    name: "random",
    games: ["bingo"],
    about: "calls any uncalled cell of its card",
    load: () => import("../random.ts"),
  },
  {
    name: "greedy",
    games: ["bingo"],
    about: "takes a win, or calls the cell that does most for its fullest lines",
    load: () => import("./greedy.ts"),
  },
];
