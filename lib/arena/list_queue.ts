import { type Batch, linesOf } from "./game_runner.ts";
import type { GameList, ScheduledGame } from "./schedule.ts";
import type { Task, WorkQueue } from "./work_queue.ts";

/** A killed run loses the window that it was playing, so a window is kept to about this long. */
const WINDOW_MS = 15_000;
const MAX_WINDOW_GAMES = 100_000;
const PLAIN_WINDOW_GAMES = 1000;
const MAX_WINDOW_GROWTH = 8;
const MAX_TEXT_LENGTH = 1 << 16;

export interface ListOptions {
  /** The first position to play. */
  readonly from: number;
  readonly jobs: number;
  /** If a job cannot keep every bot's process: how many it can. */
  readonly maxProcesses?: number;
  /** The line of a game that need not be played again. */
  readonly reuse?: (game: ScheduledGame) => string | undefined;
}

interface Entry {
  readonly position: number;
  readonly game: ScheduledGame;
  /** Games of one group go to one job together. */
  readonly group: number;
}

/**
 * Hands out any list of games, a window at a time, leaving out those that can be reused.
 *
 * With more bots than processes, the schedule's own order would start a process for nearly every
 * game. So a window is played in another order: a job keeps one block of bots running, and each
 * other bot is started once to play its games against all of them.
 */
export class ListQueue implements WorkQueue<{ readonly text: string }> {
  /** How many games have a result, whether or not it is their turn to be given back. */
  finished: number;
  readonly #list: GameList;
  readonly #options: ListOptions;
  /** The next game is last. */
  readonly #untaken: Entry[] = [];
  readonly #lines = new Map<number, string>();
  readonly #warm = { games: 0, ms: 0 };
  #windowSize = 0;
  #windowEnd: number;
  #next: number;
  #shownFinished: number;

  constructor(list: GameList, options: ListOptions) {
    this.#list = list;
    this.#options = options;
    this.finished =
      this.#shownFinished =
      this.#windowEnd =
      this.#next =
        options.from;
  }

  get isDone(): boolean {
    return this.#next >= this.#list.length;
  }

  take(size: number): Task | undefined {
    const untaken = this.#untaken, taken: Entry[] = [];
    while (untaken.length === 0) if (!this.#openWindow()) return undefined;
    while (
      untaken.length > 0 && (taken.length < size || untaken.at(-1)!.group === taken.at(-1)!.group)
    ) {
      taken.push(untaken.pop()!);
    }
    const finish = (batch?: Batch): void => {
      const lines = linesOf(batch?.text ?? "");
      lines.forEach((line, game) => this.#keep(taken[game].position, line));
      for (const entry of taken.slice(lines.length).reverse()) untaken.push(entry);
      this.#warm.games += batch?.warm.games ?? 0;
      this.#warm.ms += batch?.warm.ms ?? 0;
    };
    const isWhole = this.#options.maxProcesses !== undefined;
    return { work: { games: taken.map(({ game }) => game), isWhole }, finish };
  }

  /** While games are out of order the text is empty, so that the caller can show progress. */
  next(): { readonly text: string } | undefined {
    if (this.#next === this.#windowEnd) this.#openWindow();
    let text = "";
    for (let line; (line = this.#lines.get(this.#next)) && text.length < MAX_TEXT_LENGTH;) {
      this.#lines.delete(this.#next++);
      text += `${line}\n`;
    }
    if (text === "" && this.finished === this.#shownFinished) return undefined;
    this.#shownFinished = this.finished;
    return { text };
  }

  #keep(position: number, line: string): void {
    this.#lines.set(position, line);
    this.finished++;
  }

  #nextWindowSize(): number {
    const { jobs, maxProcesses } = this.#options, { games, ms } = this.#warm;
    if (maxProcesses === undefined) return PLAIN_WINDOW_GAMES;
    const fitting = Math.floor(WINDOW_MS * jobs * games / ms) || 0;
    const size = Math.min(fitting, MAX_WINDOW_GROWTH * this.#windowSize, MAX_WINDOW_GAMES);
    return Math.max(size, MAX_WINDOW_GROWTH * jobs);
  }

  /** False if there are no more games, or too many results are waiting for an earlier one. */
  #openWindow(): boolean {
    const { reuse, maxProcesses } = this.#options, list = this.#list;
    if (this.#windowEnd >= list.length || this.#lines.size > MAX_WINDOW_GAMES) return false;
    this.#windowSize = this.#nextWindowSize();
    // Two places are left for the bot that is visiting and the one that came before it.
    const blockSize = maxProcesses && Math.max(1, maxProcesses - 2);
    const entries: Entry[] = [];
    for (; this.#windowEnd < list.length && entries.length < this.#windowSize; this.#windowEnd++) {
      if (this.#lines.size > 2 * MAX_WINDOW_GAMES) break;
      const position = this.#windowEnd, game = list.gameAt(position), line = reuse?.(game);
      const [low, high] = [Math.min(...game.lineUp), Math.max(...game.lineUp)];
      const group = blockSize ? Math.floor(low / blockSize) * 2 ** 20 + high : position;
      if (line === undefined) entries.push({ position, game, group });
      else this.#keep(position, line);
    }
    entries.sort((a, b) => b.group - a.group || b.position - a.position);
    for (const entry of entries) this.#untaken.push(entry);
    return true;
  }
}
