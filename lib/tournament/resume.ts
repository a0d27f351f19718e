import { at, InputError } from "../core/input_error.ts";
import type { GameLine, RunHeader } from "../core/record.ts";
import { grouped, printable } from "../core/wording.ts";
import { textLines } from "../text/lines.ts";
import { readChunks } from "../text/read_file.ts";
import { runEntries, type RunEntry } from "../runs/run_file.ts";
import { difference } from "../runs/difference.ts";
import { holdsData, RunOutput, startsLikeRun } from "../runs/run_output.ts";
import type { Schedule } from "../arena/schedule.ts";

function entriesOf(path: string): Generator<RunEntry> {
  return runEntries(textLines(readChunks(path)));
}

/** The header of the run at `path`, or undefined if it never got as far as writing one. */
export function storedHeader(path: string): RunHeader | undefined {
  if (!holdsData(path)) return undefined;
  return at({ file: path }, () => {
    const [first] = entriesOf(path);
    if (first?.kind === "header") return first.header;
    if (startsLikeRun(path)) return undefined;
    throw new InputError("this is not a run file, so there is nothing to resume");
  });
}

/** Throws unless `wanted` is the stored run, or a longer one. */
export function checkSameRun(path: string, stored: RunHeader, wanted: RunHeader): void {
  const refuse = (why: string): never => {
    throw new InputError(`cannot resume this run: ${why}`, { file: path });
  };
  for (const { name, hash } of wanted.players ?? []) {
    const before = stored.players?.find((player) => player.name === name);
    if (before && before.hash !== hash) refuse(`the code of ${printable(name)} has changed`);
  }
  const deciding = ({ skipped, players, ...header }: RunHeader): object => ({
    ...header,
    games: undefined,
    hanpan: undefined,
    // This changes where a gate stops, but none of the games.
    gate: header.gate && { ...header.gate, count_faults: undefined },
    players: players?.map((player) => ({ ...player, bot: player.bot?.replace(/^\.\//, "") })),
    skipped: skipped?.map(({ name }) => name),
  });
  const change = difference(deciding(wanted), deciding(stored));
  if (change) refuse(change.replace(/ here and (.*) there$/s, " now, and was $1"));
  if (wanted.games! < stored.games!) {
    refuse(
      `it has --games ${grouped(stored.games!)}, which can grow but not fall to ${wanted.games}`,
    );
  }
}

/**
 * Puts the stored run's whole games under a new header, passing each to `onGame`, and gives their
 * number. It works on a copy, so that being killed here loses nothing.
 */
export function copyStoredGames(
  path: string,
  header: RunHeader,
  schedule: Schedule,
  onGame: (game: GameLine) => void,
): number {
  const realPath = Deno.realPathSync(path);
  const copyPath = `${realPath}.resuming`;
  let count = 0;
  const copy = new RunOutput(copyPath);
  try {
    using _closed = copy;
    copy.lines([JSON.stringify(header)]);
    at({ file: path }, () => {
      for (const entry of entriesOf(path).drop(1)) {
        if (entry.kind === "torn") break;
        const wanted = count < schedule.length ? schedule.indexAt(count++) : undefined;
        if (entry.kind === "header" || entry.game.index !== wanted) {
          const found = entry.kind === "header" ? "a second header" : `game ${entry.game.index}`;
          const due = wanted === undefined ? "the end of the run" : `game ${wanted}`;
          throw new InputError(`found ${found}, where ${due} is wanted`, { line: entry.line });
        }
        copy.lines([JSON.stringify(entry.game)]);
        onGame(entry.game);
      }
    });
  } catch (error) {
    Deno.removeSync(copyPath);
    throw error;
  }
  Deno.renameSync(copyPath, realPath);
  return count;
}
