/**
 * Shows the main thread which trusted bot a worker is inside, and whether it is still the same
 * call. Nothing can stop a worker in an endless loop, but the run can end instead of hanging.
 */
export class Heartbeat {
  /** This thread's, if it is a worker. */
  static own?: Heartbeat;
  /** A count of calls, and how many milliseconds this one may take; 0 between calls. */
  readonly cells: Int32Array;
  #seenCall = 0;
  #seenAt = 0;

  constructor(cells: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {
    this.cells = cells;
  }

  during<T>(allowanceMs: number, call: () => T): T {
    this.cells[0]++;
    this.cells[1] = allowanceMs;
    try {
      return call();
    } finally {
      this.cells[1] = 0;
    }
  }

  /** For the main thread to ask now and then. */
  isStuck(): boolean {
    const [call, allowanceMs] = [Atomics.load(this.cells, 0), Atomics.load(this.cells, 1)];
    if (call !== this.#seenCall || allowanceMs === 0) {
      [this.#seenCall, this.#seenAt] = [call, performance.now()];
      return false;
    }
    return performance.now() - this.#seenAt > allowanceMs;
  }
}
