import type { Features } from "../command/feature.ts";
// These load nothing. They show `deno install` every command, so that it fetches all they need.
import type {} from "../analysis/command.ts";
import type {} from "../bench/command.ts";
import type {} from "../bingo/commands/bingo.ts";
import type {} from "../check/command.ts";
import type {} from "../engine/command.ts";
import type {} from "../grade/command.ts";
import type {} from "../magic/commands/magic.ts";
import type {} from "../new/command.ts";
import type {} from "../play/command.ts";
import type {} from "../records/command.ts";
import type {} from "../report/command.ts";
import type {} from "../simulate/command.ts";
import type {} from "../tournament/command.ts";
import type {} from "../tune/command.ts";
import type {} from "./bots.ts";
import type {} from "./complete.ts";
import type {} from "./completions.ts";

/** The command table, in the order of `hanpan --help`. */
export const COMMANDS: Features = {
  new: { summary: "write a bot to start from", command: "new/command.ts" },
  simulate: { summary: "play seeded games between bots", command: "simulate/command.ts" },
  tournament: {
    summary: "rate bots against each other, or gate a change",
    command: "tournament/command.ts",
  },
  tune: { summary: "find the best values of a bot's options", command: "tune/command.ts" },
  report: { summary: "sum up a run file, or merge shards", command: "report/command.ts" },
  replay: { summary: "referee and convert game records", command: "records/command.ts" },
  analyze: {
    summary: "find the moves that lost games",
    command: "analysis/command.ts",
    alias: "analyse",
  },
  check: { summary: "test that a bot works", command: "check/command.ts" },
  grade: { summary: "mark a class's programs or bots", command: "grade/command.ts" },
  play: { summary: "play a game yourself", command: "play/command.ts" },
  engine: { summary: "run an omok bot as a Gomocup engine", command: "engine/command.ts" },
  bots: { summary: "list the built-in bots", command: "cli/bots.ts" },
  magic: {
    summary: "print, verify, complete or list magic squares",
    command: "magic/commands/magic.ts",
    benchmark: "magic/benchmark.ts",
    assignment: "magic/grading/flags.ts",
  },
  bingo: {
    summary: "score bingo cards, deal them, or give the odds",
    command: "bingo/commands/bingo.ts",
    benchmark: "bingo/benchmark.ts",
    cardReader: "bingo/read/one_card.ts",
  },
  bench: { summary: "time hanpan, or a bot of your own", command: "bench/command.ts" },
  completions: {
    summary: "print a completion script for your shell",
    command: "cli/completions.ts",
  },
};
