import { InputError } from "../core/input_error.ts";
import { plural, printable, unknownName } from "../core/wording.ts";
import type { GameRecord, RefereedGame } from "./record.ts";
import { referee } from "./referee.ts";

/** Which of a file's games are wanted. */
export interface GameChoice {
  /** Only this game: a run file's `index`, or else its place in the text, from 0. */
  readonly index?: number;
  /** Only the games of the player with this name. */
  readonly bot?: string;
  /** Only the games that `bot` lost. */
  readonly lost?: boolean;
}

const MAX_NAMES_OFFERED = 30;

/** The seats of the player called `name`. A shell may spell Hangul in another normal form. */
export function seatsOf({ players }: GameRecord, name: string): number[] {
  const wanted = name.normalize();
  return players.flatMap((player, seat) => player.normalize() === wanted ? [seat] : []);
}

function* withIndex(records: Iterable<GameRecord>, index?: number): Generator<GameRecord> {
  let [count, lowest, highest] = [0, Infinity, 0];
  for (const record of records) {
    if (index === undefined || index === record.index) yield record;
    if (index === record.index) return;
    count++;
    lowest = Math.min(lowest, record.index);
    highest = Math.max(highest, record.index);
  }
  if (count === 0) {
    throw new InputError("found no game, where a run file, SGF, PSQ or moves like h8i9 are wanted");
  }
  if (index === undefined) return;
  const range = count === 1 ? `index ${lowest}` : `indices from ${lowest} to ${highest}`;
  const found = `${count === 1 ? "is" : "are"} ${plural(count, "game")}`;
  throw new InputError(`no game has index ${index}: there ${found}, with ${range}`);
}

function* playedBy(records: Iterable<GameRecord>, bot: string): Generator<GameRecord> {
  const others = new Set<string>();
  let hasPlayed = false;
  for (const record of records) {
    if (seatsOf(record, bot).length > 0) {
      hasPlayed = true;
      yield record;
    } else if (others.size < MAX_NAMES_OFFERED) {
      for (const name of record.players) others.add(printable(name));
    }
  }
  if (!hasPlayed) throw new InputError(unknownName("bot", bot, [...others]));
}

/** Referees the games that are wanted. There may be none only under `lost`. */
export function* pickGames(
  records: Iterable<GameRecord>,
  { index, bot, lost }: GameChoice,
): Generator<RefereedGame> {
  if (lost && bot === undefined) throw new InputError("--lost needs --bot NAME, to say who lost");
  const indexed = withIndex(records, index);
  for (const record of bot === undefined ? indexed : playedBy(indexed, bot)) {
    const game = referee(record), scores = (game.outcome ?? game.claimed)?.scores;
    if (!lost || seatsOf(record, bot!).some((seat) => scores?.[seat] === 0)) yield game;
  }
}

/** Each game as it stood after `ply` moves. Shorter games are left out. */
export function* atPly(games: Iterable<RefereedGame>, ply: number): Generator<RefereedGame> {
  let longest = -1;
  for (const game of games) {
    const { record } = game, { moves } = record;
    longest = Math.max(longest, moves.length);
    if (moves.length === ply) yield game;
    if (moves.length <= ply) continue;
    const cut = { ...record, moves: moves.slice(0, ply), claim: undefined, recorded: undefined };
    const opening = record.opening && Math.min(record.opening, ply);
    yield { ...referee({ ...cut, opening }), next: moves[ply] };
  }
  if (longest < 0 || longest >= ply) return;
  throw new InputError(`--ply ${ply} is past the end: no game has over ${plural(longest, "move")}`);
}
