import type { Plan } from "../arena/plan.ts";
import { Pool } from "../arena/pool.ts";
import { type Entry, linesOf } from "../arena/prepare.ts";
import { Fault } from "../core/fault.ts";
import type { GameLine } from "../core/record.ts";
import { listed, plural } from "../core/wording.ts";
import { endWatch } from "../players/process/children.ts";
import { enter, type Entrant } from "../players/entry/entrant.ts";
import { openPlayer } from "../players/open_player.ts";
import { SoloSeat } from "../players/solo_seat.ts";
import type { drillsFor, Puzzle } from "./drills.ts";

export const CHECK_NAMES = [
  "starts",
  "protocol",
  "legal",
  "in-time",
  "repeats",
  "takes-win",
  "blocks-loss",
  "puzzles",
] as const;
export type CheckName = typeof CHECK_NAMES[number];

export interface Finding {
  readonly name: string;
  /** Null if the check could not be made. */
  readonly passed: boolean | null;
  readonly detail: string;
}

export interface BotCheck {
  readonly name: string;
  readonly passed: boolean;
  readonly checks: readonly Finding[];
  readonly puzzles?: { readonly total: number; readonly solved: number };
}

type Outcome = Omit<Finding, "name">;

const GAMES = 4;
const MISSES_SHOWN = 3;

const pass = (detail: string): Outcome => ({ passed: true, detail });
const fail = (detail: string): Outcome => ({ passed: false, detail });
const untried = (detail: string): Outcome => ({ passed: null, detail });

/** Puts one bot through its checks. */
export class Examiner {
  readonly #entry: Entry;
  readonly #entrant: Entrant;
  readonly #options: Pick<Plan, "fresh" | "log">;

  constructor(entry: Entry, entrant: Entrant, options: Pick<Plan, "fresh" | "log">) {
    this.#entry = entry;
    this.#entrant = entrant;
    this.#options = options;
  }

  /** Games against `random` from both seats, up to the first that it takes too long over. */
  async play({ fresh, log } = this.#options): Promise<GameLine[]> {
    const { rules, seed } = this.#entry;
    const [opponent] = enter([{ bot: "random", name: `${this.#entrant.name}'s opponent` }], rules);
    const entrants = [this.#entrant, opponent];
    const { game, settings } = rules;
    const plan: Plan = {
      game: game.name,
      settings,
      seed,
      schedule: "gauntlet",
      games: GAMES,
      entrants,
      fresh,
      log,
    };
    const games: GameLine[] = [];
    // The first pair starts from nothing, as the first move is a case of its own.
    for (const part of [{ ...plan, games: 2, openings: [[]] }, plan]) {
      await using pool = new Pool(part, { jobs: 1, wantsLines: true, from: games.length });
      for await (const { text } of pool) {
        games.push(...linesOf(text).map((line) => JSON.parse(line)));
        if (games.some(({ reason }) => reason === "timeout" || reason === "protocol")) return games;
      }
    }
    return games;
  }

  /** The first game that the bot lost in one of these ways. */
  lostBy(games: readonly GameLine[], reasons: readonly string[], praise: string): Outcome {
    const game = games.find(({ reason }) => reasons.includes(reason));
    if (game) {
      const when = `in seat ${game.players.indexOf(this.#entrant.name)} after ${
        plural(game.moves.length, "move")
      }`;
      return fail(`${game.reason} ${when}: ${game.detail}`);
    }
    return games.some((game) => game.at_fault !== undefined)
      ? untried("its games were cut short")
      : pass(praise);
  }

  /** A second run has a new process for each game, which also shows up state kept between games. */
  async repeats(games: readonly GameLine[]): Promise<Outcome> {
    const again = await this.play({ fresh: true });
    const index = games.findIndex((game, index) => `${game.moves}` !== `${again[index]?.moves}`);
    if (index < 0) return pass(`the same ${games.length} games from the same seed`);
    return fail(
      `game ${index} went differently from the same seed. It may use the clock, ` +
        "randomness that is not seeded, or something kept from an earlier game",
    );
  }

  /** Says what went wrong in each puzzle that the bot missed. */
  async misses(puzzles: readonly Puzzle[]): Promise<string[]> {
    const { rules, seed } = this.#entry;
    const player = await openPlayer(this.#entrant, { rules, seed });
    const seat = new SoloSeat(player, seed);
    const misses: string[] = [];
    try {
      for (const { moves, winning, label } of puzzles) {
        const state = rules.game.start(rules.settings, 2);
        for (const move of moves) state.play(move);
        try {
          const move = await seat.ask(state, this.#entrant.limits);
          if (winning.includes(move)) continue;
          const wanted = listed(winning.slice(0, 5).map((move) => state.format(move)), "or");
          misses.push(`played ${state.format(move)}, not ${wanted}, ${label}`);
        } catch (error) {
          if (!(error instanceof Fault)) throw error;
          misses.push(`${error.reason} (${error.message}) ${label}`);
        } finally {
          if (this.#options.fresh) await player.stop?.(true);
        }
      }
    } finally {
      await seat.close();
      await endWatch();
    }
    return misses;
  }
}

function solving(total: number, misses: readonly string[], shown: number): Outcome {
  if (total === 0) return untried("this game has no such positions");
  const score = `${total - misses.length} of ${plural(total, "position")}`;
  return misses.length === 0 ? pass(score) : fail([score, ...misses.slice(0, shown)].join("; "));
}

/** `examiner` is the reason instead, for a bot that does not start. */
export async function examine(
  examiner: Examiner | string,
  wanted: readonly CheckName[],
  drills: ReturnType<typeof drillsFor>,
  puzzles?: readonly Puzzle[],
): Promise<Omit<BotCheck, "name">> {
  let solved = 0;
  const checks: Finding[] = [];
  const games = typeof examiner === "string" ? [] : await examiner.play();
  const isSound = games.every((game) => game.at_fault === undefined);

  async function run(name: CheckName): Promise<Outcome> {
    if (typeof examiner === "string") {
      return name === "starts" ? fail(examiner) : untried("it does not start");
    }
    if (name === "starts") return pass("it starts and takes the game");
    if (name === "protocol") {
      return examiner.lostBy(games, ["crash", "protocol"], "no crash, and every answer understood");
    }
    if (name === "legal") {
      return examiner.lostBy(games, ["illegal", "forbidden"], `${GAMES} games, from both seats`);
    }
    if (name === "in-time") return examiner.lostBy(games, ["timeout"], "no move was late");
    // A bot that hangs would cost a whole wait in every position.
    if (games.length < GAMES || name === "repeats" && !isSound) {
      return untried("mend its faults first");
    }
    if (name === "repeats") return await examiner.repeats(games);
    const positions = name === "puzzles"
      ? puzzles!
      : drills[name === "takes-win" ? "wins" : "blocks"];
    const misses = await examiner.misses(positions);
    if (name === "puzzles") solved = positions.length - misses.length;
    return solving(positions.length, misses, name === "puzzles" ? MISSES_SHOWN : 1);
  }

  for (const name of wanted) checks.push({ name, ...await run(name) });
  const passed = checks.every(({ passed }) => passed !== false);
  return { passed, checks, puzzles: puzzles && { total: puzzles.length, solved } };
}
