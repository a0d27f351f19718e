const BEAT_MS = 100;
/** A thread may be kept waiting for a core, or collect its garbage. */
const SLACK_MS = 2000;

/**
 * Shows the main thread whether a worker that runs trusted bots is still alive. Nothing can stop a
 * worker in an endless loop, of code or of promises, but the run can end instead of hanging.
 */
export class Heartbeat {
  /** This thread's, if it is a worker. */
  static own?: Heartbeat;
  /** A count of beats, and the milliseconds that may pass before the next; 0 for no limit. */
  readonly cells: Int32Array;
  #seenBeat = 0;
  #seenAt = 0;

  constructor(cells: Int32Array = new Int32Array(new SharedArrayBuffer(8))) {
    this.cells = cells;
  }

  /** Beats whenever the event loop turns, so that waiting is not taken for looping. */
  keepBeating(): void {
    setInterval(() => this.cells[0]++, BEAT_MS);
  }

  /** Call before trusted code. The limit stays afterwards, as that code may have left a promise. */
  beat(allowanceMs: number): void {
    this.cells[0]++;
    this.cells[1] = allowanceMs;
  }

  /** Runs hanpan's own code, which may take as long as it likes. */
  unwatched<T>(call: () => T): T {
    const allowanceMs = this.cells[1];
    this.beat(0);
    try {
      return call();
    } finally {
      this.beat(allowanceMs);
    }
  }

  /** For the main thread to ask now and then. */
  isStuck(): boolean {
    const [beat, allowanceMs] = [Atomics.load(this.cells, 0), Atomics.load(this.cells, 1)];
    if (beat !== this.#seenBeat || allowanceMs === 0) {
      [this.#seenBeat, this.#seenAt] = [beat, performance.now()];
      return false;
    }
    return performance.now() - this.#seenAt > allowanceMs + SLACK_MS;
  }
}
