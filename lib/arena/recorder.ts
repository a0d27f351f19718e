import type { Bot } from "../core/bot.ts";
import {
  type Evaluation,
  evaluationOf,
  mergeInfo,
  type Recordable,
  type Recorded,
  type SearchInfo,
} from "../core/evaluation.ts";
import type { Move, State } from "../core/game.ts";
import type { Player, Seating } from "../players/player.ts";

/** Keeps what `--record` asks for. It wraps the players, so that the match loop pays nothing. */
export class Recorder {
  readonly #wantsEvals: boolean;
  readonly #wantsTimes: boolean;
  /** These three are by move, with gaps where nothing is known. */
  #evals: Evaluation[] = [];
  #times: number[] = [];
  #movers: number[] = [];
  /** By seat. */
  #players: Player[] = [];
  #reported?: SearchInfo;

  constructor(wanted: readonly Recordable[]) {
    this.#wantsEvals = wanted.includes("evals");
    this.#wantsTimes = wanted.includes("times");
  }

  wrap(player: Player): Player {
    const info = this.#wantsEvals ? this.#hear : undefined;
    return {
      probe: player.probe?.bind(player),
      stop: player.stop?.bind(player),
      close: player.close?.bind(player),
      begin: (seating) => {
        this.#players[seating.seat] = player;
        const bot = player.begin(info ? { ...seating, info } : seating);
        return bot instanceof Promise
          ? bot.then((ready) => this.#watch(ready, seating))
          : this.#watch(bot, seating);
      },
    };
  }

  readonly #hear = (info: SearchInfo): void => {
    this.#reported = mergeInfo(this.#reported, info);
  };

  #watch(bot: Bot, { state, seat }: Seating): Bot {
    return {
      ...bot,
      move: (view, limits) => {
        this.#reported = undefined;
        const began = this.#wantsTimes ? performance.now() : 0;
        const move = bot.move(view, limits);
        return move instanceof Promise
          ? move.then((answer) => this.#keep(answer, state, seat, began))
          : this.#keep(move, state, seat, began);
      },
    };
  }

  #keep(move: Move, state: State, seat: number, began: number): Move {
    const turn = state.moveCount;
    if (this.#wantsTimes) this.#times[turn] = Math.round((performance.now() - began) * 100) / 100;
    const evaluation = this.#reported && evaluationOf(this.#reported, state);
    if (evaluation) this.#evals[turn] = evaluation;
    this.#movers[turn] = seat;
    return move;
  }

  /** What was kept of the game just played, which had `length` moves. It is then forgotten. */
  take(length: number, seats: number): Recorded {
    const evals = this.#evals, times = this.#times, movers = this.#movers, players = this.#players;
    this.#evals = [];
    this.#times = [];
    this.#movers = [];
    this.#players = [];
    const hasEvals = evals.length > 0;
    if (!hasEvals && !this.#wantsTimes) return {};
    // This drops a refused move. JSON writes each gap as null.
    evals.length = times.length = movers.length = length;
    players.length = seats;
    const memory = this.#wantsTimes ? players.map((player) => player.peakMemory?.() ?? null) : [];
    return {
      evals: hasEvals ? evals : undefined,
      times: this.#wantsTimes ? times : undefined,
      memory: memory.some(Boolean) ? memory : undefined,
      movers: movers.some((seat, turn) => seat !== turn % seats) ? movers : undefined,
    };
  }
}
