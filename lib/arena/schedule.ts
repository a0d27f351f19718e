import type { Plan } from "./plan.ts";

type ScheduleOptions = Pick<Plan, "schedule" | "games" | "shard"> & {
  readonly entrants: readonly unknown[];
};

function pairingsOf({ schedule, entrants }: ScheduleOptions): number[][] {
  const everyone = entrants.map((_, index) => index);
  if (schedule === "simulate") return [everyone];
  const firsts = schedule === "gauntlet" ? [0] : everyone;
  return firsts.flatMap((first) => everyone.slice(first + 1).map((second) => [first, second]));
}

/**
 * Who plays each game. A tournament goes round by round, one pair of games for every pairing, so a
 * longer run begins with the games of a shorter one. A position counts this shard's games only.
 */
export class Schedule {
  /** Each seating of the entrants: their numbers, in seat order. */
  readonly lineUps: readonly (readonly number[])[];
  readonly isPaired: boolean;
  /** How many games this shard plays. */
  readonly length: number;
  readonly #shard: number;
  readonly #shards: number;

  constructor(options: ScheduleOptions) {
    const pairings = pairingsOf(options);
    this.isPaired = options.schedule !== "simulate";
    this.lineUps = this.isPaired ? pairings.flatMap((two) => [two, two.toReversed()]) : pairings;
    this.#shard = (options.shard?.k ?? 1) - 1;
    this.#shards = options.shard?.n ?? 1;
    const whole = options.games * pairings.length;
    const pairs = Math.floor((whole / 2 - this.#shard + this.#shards - 1) / this.#shards);
    this.length = this.isPaired ? 2 * pairs : whole;
  }

  /** The index in the whole run of this shard's game at `position`. */
  indexAt(position: number): number {
    if (this.#shards === 1) return position;
    return 2 * (Math.floor(position / 2) * this.#shards + this.#shard) + position % 2;
  }

  /** Which of `lineUps` plays a game. */
  lineUpOf(index: number): number {
    return index % this.lineUps.length;
  }

  /** Games of one round share their opening and their deal. */
  roundOf(index: number): number {
    return Math.floor(index / this.lineUps.length);
  }
}
