/**
 * Keeps note of which of a game's functions this thread is in, so that one that never returns can
 * be named. A thread that another one watches pays only for the note. Any other thread runs each
 * call under a time limit, which costs some 30 microseconds.
 */

import { format } from "node:util";
import { createContext, Script } from "node:vm";
import type { Move } from "../../core/game.ts";
import { printable } from "../../core/wording.ts";
import { writeAll } from "../../text/write_all.ts";
import { CALL_LIMIT_MS, type FunctionName, FUNCTIONS, MAX_MOVES } from "./contract.ts";

/** A function's number in the notes. 0 stands for none. */
export const CALL = Object.fromEntries(FUNCTIONS.map((name, index) => [name, index + 1])) as Record<
  FunctionName,
  number
>;

const [RUNNING, CALLS, MOVE_COUNT, GAME_INDEX, MOVES] = [0, 1, 2, 3, 4];
const notes = new Float64Array(new SharedArrayBuffer(8 * (MOVES + MAX_MOVES + 1)));
let needsLimit = true;

export function enter(call: number): void {
  notes[RUNNING] = call;
}

export function leave(): void {
  notes[RUNNING] = 0;
  notes[CALLS]++;
}

export function runningFunction(of: Float64Array = notes): FunctionName | undefined {
  return FUNCTIONS[of[RUNNING] - 1];
}

/** Notes that the game being played now has `count` moves, the last of them `move`. */
export function noteMove(count: number, move: Move = 0): void {
  notes[MOVE_COUNT] = count;
  if (count > 0) notes[MOVES + count - 1] = move;
}

export function noteGame(index: number): void {
  notes[GAME_INDEX] = index;
}

/** Says that something else looks after this thread's time. Gives the notes, for a `CallWatcher`. */
export function leaveTimeToWatcher(): Float64Array {
  needsLimit = false;
  return notes;
}

export function isLimitNeeded(): boolean {
  return needsLimit;
}

const [WORK, context] = [new Script("work()"), createContext({})];

/** Runs `work`, and stops it after `ms` even in an endless loop. Then it gives what `onLate` does. */
export function withinTime<T>(ms: number, work: () => T, onLate: () => T): T {
  const wasNeeded = needsLimit;
  context.work = work;
  needsLimit = false;
  try {
    return WORK.runInContext(context, { timeout: Math.ceil(ms) });
  } catch (error) {
    if ((error as { code?: string })?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
  } finally {
    needsLimit = wasNeeded;
  }
  return onLate();
}

/** Watches another thread's notes. Nothing can stop that thread, but the run can end. */
export class CallWatcher {
  readonly #notes: Float64Array;
  #calls = -1;
  #since = 0;

  constructor(notes: Float64Array) {
    this.#notes = notes;
  }

  get isInCall(): boolean {
    return this.#notes[RUNNING] !== 0;
  }

  /** The call that has outrun its time, if any. Ask now and then. */
  stuck(): { name: FunctionName; index: number; moves: Move[] } | undefined {
    const notes = this.#notes, name = runningFunction(notes);
    if (name === undefined || notes[CALLS] !== this.#calls) {
      [this.#calls, this.#since] = [notes[CALLS], performance.now()];
    } else if (performance.now() - this.#since > CALL_LIMIT_MS) {
      const moves = [...notes.subarray(MOVES, MOVES + notes[MOVE_COUNT])];
      return { name, index: notes[GAME_INDEX], moves };
    }
  }
}

const MAX_PRINTS = 1000;
let printsLeft = MAX_PRINTS;
let isDiverted = false;

/** Sends what a game prints to standard error, as standard output holds only the result. */
export function divertConsole(): void {
  if (isDiverted) return;
  isDiverted = true;
  const methods = console as unknown as Record<string, unknown>;
  for (const [name, original] of Object.entries(methods)) {
    if (typeof original !== "function") continue;
    methods[name] = (...values: unknown[]): void => {
      if (notes[RUNNING] === 0) return original(...values);
      if (printsLeft <= 0) return;
      const end = --printsLeft === 0 ? "\n(the rest of what the game prints is left out)\n" : "\n";
      writeAll(Deno.stderr, format(...values).split("\n").map(printable).join("\n") + end);
    };
  }
}

/** Drops what the game prints, for games that are no part of the user's run. */
export function silence(): Disposable {
  const left = printsLeft;
  printsLeft = 0;
  return { [Symbol.dispose]: () => printsLeft = left };
}
