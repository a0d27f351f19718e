import type { Command } from "@commander-js/extra-typings";
import { addPlayFlags, CLOCK_WARNING, GAME_ARGUMENT, recordFlag } from "../arena/play_flags.ts";
import { exitOnSignals } from "../arena/signals.ts";
import { EXIT } from "../command/exit_codes.ts";
import { examples, formatFlag, outputFlag, seedFlag } from "../command/flags.ts";
import { note, warn } from "../command/notes.ts";
import { Progress } from "../command/progress.ts";
import { isClocked } from "../core/record.ts";
import { plural } from "../core/wording.ts";
import { contestConclusion } from "../report/contest.ts";
import { exitCodeOf, gateFlags } from "../report/gate_flags.ts";
import { openReport, REPORT_FORMATS, showsWarnings } from "../report/writers/mod.ts";
import { Output } from "../text/output.ts";
import { type Flags, requestFromFlags } from "./from_flags.ts";
import { DEFAULT_GAMES } from "./options.ts";
import { playTournament, prepareTournament } from "./tournament.ts";

async function run(game: string | undefined, named: string[], flags: Flags): Promise<void> {
  const { plan, format, isSeedGiven, failOnFault } = await requestFromFlags(game, named, flags);
  const isSaved = plan.output !== undefined && plan.output !== "-";
  exitOnSignals(
    isSaved ? "Interrupted. Finished games are saved: add --resume to carry on." : "Interrupted.",
  );
  const tournament = await prepareTournament(plan);
  const { header } = tournament;

  using output = new Output();
  // With `--output -` the run file is the result, and takes the report's place.
  const writer = plan.output === "-"
    ? undefined
    : await openReport(format, output, header, plan.rules.game);
  const hidesWarnings = !writer || !showsWarnings(format);
  if (hidesWarnings && !isSeedGiven) note(`seed ${header.seed}`);
  if (hidesWarnings && isClocked(header)) warn(CLOCK_WARNING);
  if (/\.(html|md|xml|csv|pgn|xlsx)$/i.test(plan.output ?? "")) {
    warn("--output saves the games, as JSON Lines. The report goes to standard output");
    note("For a report in that format, run: hanpan report RUN_FILE -o FILE");
  }
  // A run cut short by a closed pipe has passed no gate.
  if (header.gate) Deno.exitCode = EXIT.undecided;
  const progress = new Progress();
  const report = await playTournament(tournament, {
    onGame: (game) => writer?.add(game),
    onProgress: (...now) => progress.update(...now),
    onNote(text) {
      progress[Symbol.dispose]();
      note(text);
    },
  }).finally(() => progress[Symbol.dispose]());

  Deno.exitCode = exitCodeOf(report);
  const faults = report.standings.reduce((sum, { faults }) => sum + faults, 0);
  if (failOnFault && faults + report.skipped.length > 0) {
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
    const conclusion = report.gate?.conclusion ?? contestConclusion(report);
    if (conclusion) note(conclusion);
  }
  await writer?.finish(report);
}

export function define(command: Command): void {
  const tournament = command
    .description(
      "Play every opening twice, seats swapped, and rate the bots. A gate sets the exit code.",
    )
    .argument("[game]", GAME_ARGUMENT)
    .argument("[bot...]", "two or more: files, folders, or see hanpan bots")
    .option(
      "-n, --games <n>",
      `games for each pairing (default: ${DEFAULT_GAMES}, or a gate's cap)`,
    )
    .option("--against <revision>", "play the one bot against itself as it was in git then")
    .option("--gauntlet", "the first bot plays each of the others, who do not meet")
    .option("--knockout", "a bracket in the order given: the loser of each match is out")
    .option("--swiss <rounds>", "in each round, a bot meets another with about as many points")
    .option("--openings <file>", "move lists or Gomocup offsets, one a line, used in order")
    .addOption(recordFlag())
    .addOption(seedFlag())
    .option("--config <file>", "read settings and bots from TOML; flags win")
    .addOption(formatFlag(REPORT_FORMATS).default(undefined))
    .addOption(outputFlag("save the games in this run file"))
    .option("--resume", "carry on with the run file, or extend it with a larger --games")
    .option("--reuse <file...>", "take the games that are unchanged from these earlier run files")
    .option("--force", "replace the run file")
    .option("--shard <k/n>", "play only this part of the run; report merges the parts")
    .option("--skip-broken", "play on without bots that cannot start")
    .option("--fail-on-fault", "exit with 1 if any bot loses by a fault or is skipped")
    .addHelpText(
      "after",
      examples(
        "tournament omok greedy random master:level=2 --games 20",
        "tournament omok ./bot.cpp --against HEAD~1 --gate no-worse",
        "tournament 31 submissions/* --skip-broken --output league.jsonl",
        "tournament 31 submissions/* --reuse monday.jsonl --output tuesday.jsonl",
        "tournament omok finalists/* --knockout --games 10",
        "tournament --config league.toml --seed 7 --shard 2/8 --output shard-2.jsonl",
      ),
    )
    .action(run);
  for (const flag of gateFlags()) tournament.addOption(flag.helpGroup("Gates:"));
  addPlayFlags(tournament);
}
