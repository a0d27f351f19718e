import type { Command } from "@commander-js/extra-typings";

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Loaded only to run, so that each command starts as fast as it can. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
  {
    name: "simulate",
    summary: "play seeded games between bots",
    load: () => import("./simulate.ts"),
  },
  {
    name: "tournament",
    summary: "rate bots against each other, or gate a change",
    load: () => import("./tournament.ts"),
  },
  {
    name: "report",
    summary: "sum up a run file, or merge shards",
    load: () => import("./report.ts"),
  },
  {
    name: "replay",
    summary: "referee and convert game records",
    load: () => import("./replay.ts"),
  },
  {
    name: "check",
    summary: "test that a bot works",
    load: () => import("./check.ts"),
  },
  {
    name: "engine",
    summary: "run an omok bot as a Gomocup engine",
    load: () => import("./engine.ts"),
  },
  {
    name: "bots",
    summary: "list the built-in bots",
    load: () => import("./bots.ts"),
  },
  {
    name: "magic",
    summary: "print, verify, complete or list magic squares",
    load: () => import("./magic.ts"),
  },
  {
    name: "bingo",
    summary: "score bingo cards, deal them, or give the odds",
    load: () => import("./bingo.ts"),
  },
];
