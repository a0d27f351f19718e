import type { Command } from "@commander-js/extra-typings";
import { MAX_GAMES } from "../arena/prepare.ts";
import { DEFAULT_GAMES, Tournament, type TournamentOptions } from "./tournament.ts";
import { InputError, type Place } from "../core/input_error.ts";
import { readChoice } from "../core/options.ts";
import { isClocked } from "../core/record.ts";
import { camelCased, plural } from "../core/wording.ts";
import { Output } from "../text/output.ts";
import { openReport, REPORT_FORMATS, showsWarnings } from "../report/writers/mod.ts";
import { findGame } from "../games/registry.ts";
import { filesOf } from "../players/entry/bot_files.ts";
import { parseBotSpec } from "../players/entry/bot_spec.ts";
import type { BotEntry } from "../players/entry/entrant.ts";
import { EXIT } from "../command/exit_codes.ts";
import { examples, formatFlag, integer, outputFlag, seedFlag } from "../command/flags.ts";
import { exitCodeOf, gateFlags } from "../report/gate_flags.ts";
import { refuseIfInput } from "../arena/guard_output.ts";
import { note, warn } from "../command/notes.ts";
import {
  addPlayFlags,
  CLOCK_WARNING,
  limitsFromFlags,
  type PlayFlags,
  playOptions,
} from "../arena/play_flags.ts";
import { Progress } from "../command/progress.ts";
import { exitOnSignals } from "../arena/signals.ts";

type Flags = PlayFlags & Omit<TournamentOptions, "game" | "bots" | "seed"> & {
  readonly game?: string;
  readonly format?: string;
  readonly config?: string;
  readonly failOnFault?: boolean;
};

interface Request {
  readonly flags: Flags;
  readonly bots: readonly BotEntry[];
  /** Of the flags that only the config set. */
  readonly places: ReadonlyMap<string, Place>;
}

/** The config's settings with the command line's laid over them. */
async function withConfig(
  game: string | undefined,
  named: string[],
  flags: Flags,
): Promise<Request> {
  if (flags.config === undefined) {
    return { flags: { ...flags, game }, bots: named.map((bot) => ({ bot })), places: new Map() };
  }
  const { readConfig } = await import("./config.ts");
  const config = readConfig(flags.config, game && findGame(game).name, {
    encoding: flags.encoding,
  });
  const hasGate = (flags.gate ?? flags.sprt ?? flags.minScore) !== undefined;
  const overruled = {
    ...hasGate && { gate: undefined, sprt: undefined, minScore: undefined },
    ...flags.minScore !== undefined && { alpha: undefined, beta: undefined },
    ...flags.force && { resume: undefined },
  };
  const bots = named.length === 0
    ? config.bots
    : named.map((bot) => config.bots.find(({ name }) => name === bot) ?? { bot });
  const limits = limitsFromFlags(flags);
  const merged: Flags & { words?: string } = { ...config.flags, ...overruled, ...flags };
  if (merged.output !== undefined) {
    const botFiles = bots.flatMap(({ bot, folder }: BotEntry) =>
      filesOf(parseBotSpec(String(bot)), folder)
    );
    refuseIfInput(merged.output, [flags.config, merged.openings, merged.words, ...botFiles]);
  }
  return {
    flags: merged,
    bots: bots.map((entry) => ({ ...entry, limits: { ...entry.limits, ...limits } })),
    places: new Map(Object.entries(config.places).filter(([key]) => !(key in flags))),
  };
}

/** An error that opens by naming a setting is given the config line that set it. */
function placed(error: unknown, { places }: Request): unknown {
  if (!(error instanceof InputError) || error.file !== undefined) return error;
  const setting = /^(?:[a-z ]*--|Unknown |The )([\w-]+)/.exec(error.problem)?.[1];
  const place = places.get(camelCased(setting ?? ""));
  return place ? new InputError(error.problem, place) : error;
}

async function run(game: string | undefined, named: string[], given: Flags): Promise<void> {
  const request = await withConfig(game, named, given);
  await play(request).catch((error) => Promise.reject(placed(error, request)));
}

async function play({ flags, bots }: Request): Promise<void> {
  if (flags.game === undefined) {
    throw new InputError("Name a game and its bots, as in: hanpan tournament omok greedy random");
  }
  const format = readChoice("format", flags.format ?? "text", REPORT_FORMATS);
  const isSaved = flags.output !== undefined && flags.output !== "-";
  exitOnSignals(
    isSaved ? "Interrupted. Finished games are saved: add --resume to carry on." : "Interrupted.",
  );
  const options = await playOptions(findGame(flags.game), flags);
  const tournament = await Tournament.prepare({ ...flags, ...options, bots });
  const { header } = tournament;

  using output = new Output();
  // With `--output -` the run file is the result, and takes the report's place.
  const writer = flags.output === "-" ? undefined : await openReport(format, output, header);
  const isBare = !writer || !showsWarnings(format);
  if (isBare && flags.seed === undefined) note(`seed ${header.seed}`);
  if (isBare && isClocked(header)) warn(CLOCK_WARNING);
  if (/\.(html|md|xml|csv|pgn)$/i.test(flags.output ?? "")) {
    warn("--output saves the games, as JSON Lines. The report goes to standard output");
  }
  // A run cut short by a closed pipe has passed no gate.
  if (header.gate) Deno.exitCode = EXIT.undecided;
  const progress = new Progress();
  const report = await tournament.play(
    (game) => writer?.add(game),
    (...now) => progress.update(...now),
  )
    .finally(() => progress[Symbol.dispose]());

  Deno.exitCode = exitCodeOf(report);
  const faults = report.standings.reduce((sum, { faults }) => sum + faults, 0);
  if (flags.failOnFault && faults + report.skipped.length > 0) {
    Deno.exitCode = EXIT.failed;
    note(
      `Failed by --fail-on-fault: ${plural(faults, "fault")}, ${
        plural(report.skipped.length, "bot")
      } skipped.`,
    );
  }
  if (isBare) {
    for (const { name, reason } of report.skipped) warn(`${name} was skipped: ${reason}`);
    report.warnings.forEach(warn);
    if (report.gate) note(report.gate.conclusion);
  }
  writer?.finish(report);
}

export function define(command: Command): void {
  const tournament = command
    .description(
      "Play every opening twice, seats swapped, and rate the bots. A gate sets the exit code.",
    )
    .argument("[game]", "31, omok or bingo")
    .argument("[bot...]", "two or more; see hanpan bots")
    .option(
      "-n, --games <n>",
      `games for each pairing (default: ${DEFAULT_GAMES}, or a gate's cap)`,
      integer("--games", 1, MAX_GAMES),
    )
    .option("--gauntlet", "the first bot plays each of the others, who do not meet")
    .option("--openings <file>", "move lists or Gomocup offsets, one a line, used in order")
    .addOption(seedFlag())
    .option("--config <file>", "read settings and bots from TOML; flags win")
    .addOption(formatFlag(REPORT_FORMATS).default(undefined))
    .addOption(outputFlag("save the games in this run file"))
    .option("--resume", "carry on with the run file, or extend it with a larger --games")
    .option("--force", "replace the run file")
    .option("--shard <k/n>", "play only this part of the run; report merges the parts")
    .option("--skip-broken", "play on without bots that cannot start")
    .option("--fail-on-fault", "exit with 1 if any bot loses by a fault or is skipped")
    .addHelpText(
      "after",
      examples(
        "tournament omok greedy random master:level=2 --games 20",
        "tournament omok new=./bot.ts old=./old/bot.ts --gate no-worse",
        "tournament 31 students/*/bot.ts --skip-broken --output league.jsonl",
        "tournament --config league.toml --seed 7 --shard 2/8 --output shard-2.jsonl",
      ),
    )
    .action(run);
  for (const flag of gateFlags()) tournament.addOption(flag.helpGroup("Gates:"));
  addPlayFlags(tournament);
}
