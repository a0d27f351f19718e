import type { Command } from "@commander-js/extra-typings";
import { addPlayFlags, CLOCK_WARNING, optionsFromFlags, pickFlags } from "../arena/play_flags.ts";
import { exitOnSignals } from "../arena/signals.ts";
import { EXIT } from "../command/exit_codes.ts";
import { examples, formatFlag, outputFlag, seedFlag } from "../command/flags.ts";
import { note, warn } from "../command/notes.ts";
import { Progress } from "../command/progress.ts";
import { forSetting, InputError } from "../core/input_error.ts";
import { readChoice } from "../core/options.ts";
import { isClocked } from "../core/record.ts";
import { flagOf, plural } from "../core/wording.ts";
import { findGame } from "../games/registry.ts";
import { filesOf } from "../players/entry/bot_files.ts";
import { parseBotSpec } from "../players/entry/bot_spec.ts";
import type { BotEntry } from "../players/entry/entrant.ts";
import { LIMIT_SPECS } from "../players/limits.ts";
import { GATE_KEYS } from "../report/gate.ts";
import { exitCodeOf, gateFlags } from "../report/gate_flags.ts";
import { openReport, REPORT_FORMATS, showsWarnings } from "../report/writers/mod.ts";
import { refuseIfInput } from "../text/file_identity.ts";
import { Output } from "../text/output.ts";
import {
  DEFAULT_GAMES,
  resolveTournament,
  TOURNAMENT_OPTIONS,
  type TournamentOptions,
} from "./options.ts";
import { playTournament, prepareTournament } from "./tournament.ts";

type Flags = Omit<TournamentOptions, "game" | "bots" | "seed" | "games"> & {
  readonly game?: string;
  readonly seed?: string;
  readonly format?: string;
  readonly config?: string;
  readonly words?: string;
  readonly failOnFault?: boolean;
};

/** Lays the command line over the config. An error about a setting from the config gets its line. */
async function playWithConfig(path: string, named: string[], given: Flags): Promise<void> {
  const { readConfig } = await import("./config.ts");
  const config = readConfig(path, given.game && findGame(given.game).name, given.encoding);
  const hasGate = (given.gate ?? given.sprt ?? given.minScore) !== undefined;
  const overruled = {
    ...hasGate && { gate: undefined, sprt: undefined, minScore: undefined },
    ...given.minScore !== undefined && { alpha: undefined, beta: undefined },
    ...given.force && { resume: undefined },
  };
  const flags: Flags = { ...config.flags, ...overruled, ...given };
  const bots = named.length === 0
    ? config.bots
    : named.map((bot): BotEntry => config.bots.find(({ name }) => name === bot) ?? { bot });
  if (flags.output !== undefined) {
    const botFiles = bots.flatMap(({ bot, folder }) => filesOf(parseBotSpec(String(bot)), folder));
    refuseIfInput(flags.output, [path, flags.openings, flags.words, ...botFiles]);
  }
  const limits = pickFlags(LIMIT_SPECS, given);
  try {
    await play(flags, bots.map((bot) => ({ ...bot, limits: { ...bot.limits, ...limits } })));
  } catch (error) {
    const setting = error instanceof InputError ? error.setting ?? "" : "";
    const [key, index, inner] = setting.replace(/^(settings|limits)\./, "").split(".");
    const botInConfig = key === "bots" ? config.bots.indexOf(bots[Number(index)]) : -1;
    const botKey = inner in LIMIT_SPECS ? inner : "bot";
    if (botInConfig >= 0) throw config.file.locate(error, `bots.${botInConfig}.${botKey}`);
    throw key in config.flags && !(key in given) ? config.file.locate(error, key) : error;
  }
}

function run(game: string | undefined, named: string[], given: Flags): Promise<void> {
  const flags = game === undefined ? given : { ...given, game };
  return flags.config === undefined
    ? play(flags, named.map((bot) => ({ bot })))
    : playWithConfig(flags.config, named, flags);
}

async function play(flags: Flags, bots: readonly BotEntry[]): Promise<void> {
  if (flags.game === undefined) {
    throw new InputError("Name a game and its bots, as in: hanpan tournament omok greedy random");
  }
  const format = forSetting(
    "format",
    () => readChoice("format", flags.format ?? "text", REPORT_FORMATS),
  );
  const isSaved = flags.output !== undefined && flags.output !== "-";
  exitOnSignals(
    isSaved ? "Interrupted. Finished games are saved: add --resume to carry on." : "Interrupted.",
  );
  const known = { ...TOURNAMENT_OPTIONS.entries, ...GATE_KEYS };
  const options = await optionsFromFlags(known, findGame(flags.game), flags);
  const tournament = await prepareTournament(resolveTournament({ ...options, bots }, flagOf), warn);
  const { header } = tournament;

  using output = new Output();
  // With `--output -` the run file is the result, and takes the report's place.
  const writer = flags.output === "-" ? undefined : await openReport(format, output, header);
  const hidesWarnings = !writer || !showsWarnings(format);
  if (hidesWarnings && flags.seed === undefined) note(`seed ${header.seed}`);
  if (hidesWarnings && isClocked(header)) warn(CLOCK_WARNING);
  if (/\.(html|md|xml|csv|pgn|xlsx)$/i.test(flags.output ?? "")) {
    warn("--output saves the games, as JSON Lines. The report goes to standard output");
    note("For a report in that format, run: hanpan report RUN_FILE -o FILE");
  }
  // A run cut short by a closed pipe has passed no gate.
  if (header.gate) Deno.exitCode = EXIT.undecided;
  const progress = new Progress();
  const report = await playTournament(
    tournament,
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
  if (hidesWarnings) {
    for (const { name, reason } of report.skipped) warn(`${name} was skipped: ${reason}`);
    report.warnings.forEach(warn);
    if (report.gate) note(report.gate.conclusion);
  }
  await writer?.finish(report);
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
