import { plannedGames, type RunHeader } from "../core/record.ts";
import { grouped, plural } from "../core/wording.ts";
import { someOf } from "./figures.ts";

export type Shard = NonNullable<RunHeader["shard"]>;

const MAX_NAMED_SHARDS = 10_000;

/** The shards, at the finest division in use, that none of `present` covers. */
function missingShards(present: readonly Shard[]): string[] {
  const finest = Math.max(0, ...present.map(({ n }) => n));
  const missing: string[] = [];
  for (let k = 1; k <= Math.min(finest, MAX_NAMED_SHARDS); k++) {
    const covers = (shard: Shard): boolean =>
      finest % shard.n === 0 && (k - 1) % shard.n === shard.k - 1;
    if (!present.some(covers)) missing.push(`${k}/${finest}`);
  }
  return missing;
}

/** Which of a run's games have been seen. They come in schedule order. */
export class Coverage {
  readonly planned?: number;
  readonly #shards: readonly Shard[];
  #games = 0;
  #nextIndex = 0;
  #firstHole?: number;

  /** No `shards` means the whole run. */
  constructor(header: RunHeader, shards: readonly Shard[]) {
    this.planned = plannedGames(header);
    this.#shards = shards;
  }

  get games(): number {
    return this.#games;
  }

  get unbroken(): boolean {
    return this.#firstHole === undefined;
  }

  add(index: number): void {
    if (index !== this.#nextIndex) this.#firstHole ??= this.#nextIndex;
    this.#nextIndex = index + 1;
    this.#games++;
  }

  /** What is lacking. A run that its own gate `stopped` was not meant to go further. */
  gaps(stopped: boolean): { firstMissing?: number; shards: string[]; warnings: string[] } {
    const expected = Math.max(this.#nextIndex, stopped ? 0 : this.planned ?? 0);
    const lacking = expected - this.#games;
    const shards = lacking === 0 && this.planned !== undefined ? [] : missingShards(this.#shards);
    if (lacking === 0 && shards.length === 0) return { shards, warnings: [] };
    const firstMissing = this.#firstHole ?? this.#nextIndex;
    const held = `${grouped(this.#games)} of ${plural(expected, "game")}`;
    let warning = `The run is unfinished: it has ${held}.`;
    if (shards.length > 0) {
      const which = shards.length > 1 ? `Shards ${someOf(shards, 40)} are` : `Shard ${shards} is`;
      warning = `${which} missing${lacking > 0 ? `: this report has ${held}` : ""}.`;
    } else if (!this.unbroken) {
      const short = new Set(this.#shards.map(({ n }) => n)).size === 1 &&
        `${(firstMissing >> 1) % this.#shards[0].n + 1}/${this.#shards[0].n}`;
      warning = `Games are missing: this report has ${held}. The first to be missing is game ` +
        `${firstMissing}${short ? `, from shard ${short}` : ""}.`;
    }
    return { firstMissing, shards, warnings: [warning] };
  }
}
