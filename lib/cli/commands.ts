import type { Command } from "@commander-js/extra-typings";
// These load nothing. They show `deno install` every command, so that it fetches all they need.
import type {} from "./bench.ts";
import type {} from "./bingo.ts";
import type {} from "./bots.ts";
import type {} from "./check.ts";
import type {} from "./complete.ts";
import type {} from "./completions.ts";
import type {} from "./engine.ts";
import type {} from "./magic.ts";
import type {} from "./replay.ts";
import type {} from "./report.ts";
import type {} from "./simulate.ts";
import type {} from "./tournament.ts";

/** Each command's summary. Its flags and its action are in the file of its name. */
export const COMMANDS: Readonly<Record<string, string>> = {
  simulate: "play seeded games between bots",
  tournament: "rate bots against each other, or gate a change",
  report: "sum up a run file, or merge shards",
  replay: "referee and convert game records",
  check: "test that a bot works",
  engine: "run an omok bot as a Gomocup engine",
  bots: "list the built-in bots",
  magic: "print, verify, complete or list magic squares",
  bingo: "score bingo cards, deal them, or give the odds",
  bench: "time hanpan, or a bot of your own",
  completions: "print a completion script for your shell",
};

export function loadCommand(name: string): Promise<{ define(command: Command): void }> {
  // Deno loads every import that it can see before it starts, so the name is kept out of its sight.
  return import(new URL(`./${name}.ts`, import.meta.url).href);
}
