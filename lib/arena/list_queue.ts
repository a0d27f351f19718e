import { type Batch, linesOf } from "./game_runner.ts";
import type { GameList, ScheduledGame } from "./schedule.ts";
import type { Task, WorkQueue } from "./work_queue.ts";

/** A killed run loses the window that it was playing, so a window is kept to about this long. */
const WINDOW_MS = 15_000;
const MAX_WINDOW_GAMES = 100_000;
const PLAIN_WINDOW_GAMES = 1000;
const MAX_WINDOW_GROWTH = 32;
const FIRST_GAMES_A_JOB = 8;
/** Each window starts most bots again, so once this many games have been timed it takes its full size. */
const GAMES_FOR_SPEED = 200;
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
  readonly block: number;
  /** A block's games against one bot go to one job together. */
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
  /** The games of each block of bots. The next game is last. */
  readonly #untaken = new Map<number, Entry[]>();
  readonly #blockOfJob = new Map<object, number>();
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

  take(size: number, job: object): Task | undefined {
    let block: number | undefined;
    while ((block = this.#blockFor(job)) === undefined) if (!this.#openWindow()) return undefined;
    const untaken = this.#untaken.get(block)!, taken: Entry[] = [];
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

  /** A job stays with its block. Then it takes the one with the most games left for each job. */
  #blockFor(job: object): number | undefined {
    const own = this.#blockOfJob.get(job);
    if (own !== undefined && this.#untaken.get(own)!.length > 0) return own;
    const taken = [...this.#blockOfJob.values()];
    let best: number | undefined, most = 0;
    for (const [block, { length }] of this.#untaken) {
      const share = length / (1 + taken.filter((other) => other === block).length);
      if (share > most) [best, most] = [block, share];
    }
    if (best !== undefined) this.#blockOfJob.set(job, best);
    return best;
  }

  #keep(position: number, line: string): void {
    this.#lines.set(position, line);
    this.finished++;
  }

  #nextWindowSize(): number {
    const { jobs, maxProcesses } = this.#options, { games, ms } = this.#warm;
    if (maxProcesses === undefined) return PLAIN_WINDOW_GAMES;
    const fitting = Math.floor(WINDOW_MS * jobs * games / ms) || 0;
    const trusted = games >= GAMES_FOR_SPEED ? Infinity : MAX_WINDOW_GROWTH * this.#windowSize;
    const size = Math.min(fitting, trusted, MAX_WINDOW_GAMES);
    return Math.max(size, FIRST_GAMES_A_JOB * jobs);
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
      const [block, group] = blockSize ? [Math.floor(low / blockSize), high] : [0, position];
      if (line === undefined) entries.push({ position, game, block, group });
      else this.#keep(position, line);
    }
    entries.sort((a, b) => b.group - a.group || b.position - a.position);
    for (const entry of entries) this.#untaken.getOrInsert(entry.block, []).push(entry);
    return true;
  }
}
