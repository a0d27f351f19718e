import { grouped, plural, quote } from "../core/wording.ts";
import { isFault } from "../core/record.ts";
import { shortList } from "./formatting.ts";
import type { RepeatSummary, ReportGame } from "./report.ts";

/** Moves are compared in this many games, which keeps memory flat. */
const MAX_CHECKED = 100_000;
const MAX_OPENINGS = 10_000;
const MAX_COPY_SHARE = 0.05;
const MAX_SPLIT_SHARE = 0.95;
/** Fewer pairs than this may all go to one seat by chance. */
const MIN_PAIRS = 10;

/** 53 bits, from two multiplicative hashes. */
function hashGame(players: readonly string[], moves: readonly string[], length: number): number {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let word = -players.length; word < length; word++) {
    const text = word < 0 ? players[~word] : moves[word];
    for (let i = 0; i <= text.length; i++) {
      const code = i < text.length ? text.charCodeAt(i) : 0x10000;
      high = Math.imul(high ^ high >>> 15 ^ code, 0x85ebca6b);
      low = Math.imul(low ^ low >>> 13 ^ code, 0xc2b2ae35);
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

function endedByRules({ reason }: ReportGame): boolean {
  return reason === undefined || !isFault(reason);
}

/** Watches for runs that hold less evidence than their number of games suggests. */
export class RepetitionDetector {
  #checked = 0;
  #openingsKnown = true;
  readonly #distinct = new Set<number>();
  /** By seating and opening: the one game seen from there, or null once there were two. */
  readonly #onlyGame = new Map<number, number | null>();
  readonly #copies = new Map<number, number>();
  #pairs = 0;
  #splitPairs = 0;
  #mirroredPairs = 0;
  /** By opening: its pairs, and in how many of their games each seat won. */
  readonly #openings = new Map<string, { pairs: number; seatWins: number[] }>();

  addGame(game: ReportGame): void {
    const { players, moves, opening } = game;
    if (this.#checked === MAX_CHECKED || moves.length === 0 || !endedByRules(game)) return;
    this.#checked++;
    if (game.pair !== undefined && opening === undefined) this.#openingsKnown = false;
    const start = hashGame(players, moves, Math.min(opening ?? 0, moves.length));
    const whole = hashGame(players, moves, moves.length);
    this.#distinct.add(whole);
    // Bots that play at random repeat a short game by chance, and those are fair samples.
    // So repeats count only if no other game was played from the same start.
    const only = this.#onlyGame.get(start);
    if (only === whole) {
      this.#copies.set(start, (this.#copies.get(start) ?? 0) + 1);
    } else {
      this.#onlyGame.set(start, only === undefined ? whole : null);
      this.#copies.delete(start);
    }
  }

  addPair(first: ReportGame, second: ReportGame): void {
    this.#pairs++;
    const split = first.scores[0] === second.scores[0] && first.scores[0] !== 0.5;
    if (split) this.#splitPairs++;
    if (
      split && first.moves.length > 0 && first.moves.length === second.moves.length &&
      first.moves.every((move, turn) => move === second.moves[turn])
    ) this.#mirroredPairs++;
    if (!first.opening) return;
    const opening = first.moves.slice(0, first.opening).join(" ");
    if (!this.#openings.has(opening) && this.#openings.size < MAX_OPENINGS) {
      this.#openings.set(opening, { pairs: 0, seatWins: [0, 0] });
    }
    const record = this.#openings.get(opening);
    if (!record) return;
    record.pairs++;
    if (split) record.seatWins[first.scores[0] === 1 ? 0 : 1] += 2;
  }

  repeats(): RepeatSummary {
    const [checked, distinct] = [this.#checked, this.#distinct.size];
    const unvaried = this.#copies.values().reduce((sum, copies) => sum + copies, 0);
    // Without the openings' lengths, only heavy repetition can be recognised.
    const obvious = !this.#openingsKnown && 2 * distinct <= checked;
    return { checked, distinct, copies: obvious ? checked - distinct : unvaried };
  }

  warnings(): string[] {
    return [this.#repeatWarning(), this.#splitWarning() ?? this.#openingWarning()]
      .filter((warning) => warning !== undefined);
  }

  #repeatWarning(): string | undefined {
    const { checked, copies } = this.repeats();
    if (copies < Math.max(2, MAX_COPY_SHARE * checked)) return undefined;
    const among = `${checked === MAX_CHECKED ? "the first " : ""}${plural(checked, "game")}`;
    return `${grouped(copies)} of ${among} repeat an earlier game move for move. Repeated games ` +
      "add no evidence, so intervals and gates update surer than they are. " +
      "Give the run more openings with --openings.";
  }

  #splitWarning(): string | undefined {
    const [pairs, splits] = [this.#pairs, this.#splitPairs];
    if (pairs < MIN_PAIRS || splits < MAX_SPLIT_SHARE * pairs) return undefined;
    const fact = `${grouped(splits)} of ${plural(pairs, "pair")} were split`;
    return this.#mirroredPairs === splits
      ? `${fact}, with the same moves in both games: the bots play alike from these openings, ` +
        "so the run cannot tell them apart."
      : `${fact}, the same seat winning both games: the openings decide the result, so the run ` +
        "says little about the bots. Give it more even ones with --openings.";
  }

  #openingWarning(): string | undefined {
    const decisive = [...this.#openings]
      .filter(([, { pairs, seatWins }]) => pairs >= MIN_PAIRS && seatWins.includes(2 * pairs))
      .map(([opening]) => quote(opening));
    if (decisive.length === 0) return undefined;
    return `${plural(decisive.length, "opening")} decided every pair, the same seat winning ` +
      `whoever sat there: ${shortList(decisive, 4)}. Such openings say nothing about the bots.`;
  }
}
