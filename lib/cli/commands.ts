import type { Command } from "@commander-js/extra-typings";

export interface CommandEntry {
  readonly name: string;
  readonly summary: string;
  /** Loaded only to run, so that each command starts as fast as it can. */
  load(): Promise<{ define(command: Command): void }>;
}

export const COMMANDS: readonly CommandEntry[] = [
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
