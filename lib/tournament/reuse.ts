import { openingsOf } from "../arena/game_runner.ts";
import type { Plan } from "../arena/plan.ts";
import type { ScheduledGame } from "../arena/schedule.ts";
import { at, InputError } from "../core/input_error.ts";
import { type GameLine, openingNumber, type RunHeader, type StoredPlayer } from "../core/record.ts";
import { inSeatOrder } from "../core/swap2.ts";
import { grouped, plural } from "../core/wording.ts";
import { shortList } from "../report/formatting.ts";
import { difference } from "../runs/difference.ts";
import { runEntries } from "../runs/run_file.ts";
import { textLines } from "../text/lines.ts";
import { readChunks } from "../text/read_file.ts";

/** Each is held in memory, at some hundreds of bytes. */
const MAX_REUSED_GAMES = 5_000_000;

/** All of a header that can change a game, beside its two bots and its opening. */
function conditionsOf(header: RunHeader): object {
  const {
    schedule: _,
    games: _games,
    rounds: _rounds,
    seeding: _seeding,
    players: _players,
    ...rest
  } = header;
  return {
    ...rest,
    hanpan: undefined,
    openings: undefined,
    skipped: undefined,
    gate: undefined,
    shard: undefined,
  };
}

/** A file may have moved, or come from another commit. Its hash says whether it is the same bot. */
function identityOf({ bot = "", hash, ...player }: StoredPlayer, { hanpan }: RunHeader): object {
  const isFile = hash !== undefined && !bot.startsWith("exec:");
  const options = /:[^:/\\]*=.*/s.exec(bot)?.[0];
  // A built-in bot has no hash, and may have been retuned since.
  return { ...player, hash: hash ?? hanpan, commit: undefined, bot: isFile ? options : bot };
}

/** The games of earlier runs that this run would only play again. */
export class ReusedGames {
  /** By opening number and line-up. */
  readonly #lines = new Map<string, string>();
  readonly #plan: Plan;
  readonly #header: RunHeader;
  /** The bots that are the same in some earlier run. */
  readonly #unchanged = new Set<string>();
  readonly #handedOut = new Set<number>();
  #count = 0;

  private constructor(plan: Plan, header: RunHeader) {
    this.#plan = plan;
    this.#header = header;
  }

  static async read(paths: readonly string[], plan: Plan, header: RunHeader): Promise<ReusedGames> {
    const reused = new ReusedGames(plan, header), openings = await openingsOf(plan);
    const { game, settings } = plan.rules;
    const state = openings && game.start(settings, 2);
    const openingText = (round: number): string[] => {
      state?.restart();
      return (openings?.(round) ?? []).map((move) => {
        const text = state!.format(move);
        state!.play(move);
        return text;
      });
    };
    for (const path of paths) at({ file: path }, () => reused.#readFile(path, openingText));
    return reused;
  }

  /** The line for a game of this run, if an earlier run played it. */
  readonly lineFor = ({ index, lineUp, round, stage }: ScheduledGame): string | undefined => {
    const line = this.#lines.get(`${round} ${lineUp}`);
    if (line === undefined) return undefined;
    this.#handedOut.add(index);
    const { type, index: _, pair: _pair, round: _round, ...rest }: GameLine = JSON.parse(line);
    return JSON.stringify({ type, index, pair: Math.floor(index / 2), round: stage, ...rest });
  };

  /** Call for each game that the run keeps. A gate may stop before all that were handed out. */
  count({ index }: GameLine): void {
    if (this.#handedOut.delete(index)) this.#count++;
  }

  summary(games: number): string {
    const changed = this.#plan.entrants.map(({ name }) => name).filter((name) =>
      !this.#unchanged.has(name)
    );
    const why = changed.length > 0 && this.#unchanged.size > 0
      ? ` New or changed: ${shortList(changed)}.`
      : "";
    return `Reused ${grouped(this.#count)} of ${plural(games, "game")}.${why}`;
  }

  /** The entrants' numbers by name, for those that are the same in `earlier`. */
  #sameBots(path: string, earlier: RunHeader): Map<string, number> {
    const change = earlier.schedule === "simulate"
      ? "it is a simulation, not a tournament"
      : difference(conditionsOf(this.#header), conditionsOf(earlier));
    if (change) {
      this.#plan.warn(`${path}: none of its games can be reused, as ${change}`);
      return new Map();
    }
    const before = new Map(
      earlier.players?.map((player) => [player.name, identityOf(player, earlier)]),
    );
    const same = this.#header.players!.flatMap((player, number) =>
      difference(identityOf(player, this.#header), before.get(player.name))
        ? []
        : [[player.name, number] as const]
    );
    for (const [name] of same) this.#unchanged.add(name);
    return new Map(same);
  }

  #readFile(path: string, openingText: (round: number) => string[]): void {
    let earlier: RunHeader | undefined, numbers = new Map<string, number>();
    let opening = { round: -1, moves: [] as string[] };
    for (const entry of runEntries(textLines(readChunks(path)))) {
      if (entry.kind === "header") numbers = this.#sameBots(path, earlier = entry.header);
      if (entry.kind !== "game") continue;
      const { game } = entry, lineUp = inSeatOrder(game).players.map((name) => numbers.get(name));
      if (lineUp.includes(undefined)) continue;
      const round = openingNumber(earlier!, game);
      if (round !== opening.round) opening = { round, moves: openingText(round) };
      const isSameOpening = "swap2" in game ||
        game.opening === opening.moves.length &&
          opening.moves.every((move, turn) => move === game.moves[turn]);
      if (!isSameOpening || this.#lines.has(`${round} ${lineUp}`)) continue;
      if (this.#lines.set(`${round} ${lineUp}`, JSON.stringify(game)).size > MAX_REUSED_GAMES) {
        throw new InputError(`more than the limit of ${grouped(MAX_REUSED_GAMES)} games to reuse`);
      }
    }
    if (!earlier) throw new InputError("found no run to reuse games from");
  }
}
