import { Fault } from "../core/fault.ts";
import { InputError } from "../core/input_error.ts";
import { readInteger, toNumber } from "../core/options.ts";
import { VERSION } from "../core/version.ts";
import { printable } from "../core/wording.ts";
import { omok } from "../games/omok/game.ts";
import {
  MAX_SIZE,
  MIN_SIZE,
  type OmokSettings,
  type Rule,
  RULE_NAMES,
  RULES,
} from "../games/omok/rules.ts";
import { OmokState } from "../games/omok/state.ts";
import type { Entrant } from "../players/entry/entrant.ts";
import { gomocupPoint, UNLIMITED_TIME } from "../players/program/gomocup.ts";
import type { BotLimits } from "../players/limits.ts";
import { openPlayer } from "../players/open_player.ts";
import { BotSession } from "../players/bot_session.ts";
import { positionFrom, readStone } from "./position.ts";

export interface EngineOptions {
  readonly entrant: Entrant;
  readonly seed: string;
  /** Holds whatever the manager says. It is how korean, which has no number, is played. */
  readonly rule?: Rule;
  send(line: string): void;
}

/** The manager's clock also runs while lines travel and the bot is set up. */
const MAX_TIME_KEPT_BACK_MS = 30;
/** A late move is for the manager to judge. This only ends the wait for a bot that hangs. */
const HANG_MS = 5000;

function ruleNumbered(value: number): Rule {
  // Some managers call caro 8, and some add 1, for "exactly five", to renju's 4.
  const number = value === 8 ? 9 : value === 5 ? 4 : value;
  const rule = RULE_NAMES.find((rule) => RULES[rule].gomocup === number);
  if (!rule) throw new InputError(`rule ${value} is not one of 0, 1, 4 and 9`);
  return rule;
}

/** The engine's side of the Gomocup protocol, for any omok bot. */
export class GomocupEngine {
  readonly #options: EngineOptions;
  readonly #info = new Map<string, number>();
  #state?: OmokState;
  /** The stones of a BOARD command that is still being read. */
  #listing?: string[];
  #seat?: { readonly settings: string; readonly seat: BotSession };

  constructor(options: EngineOptions) {
    this.#options = options;
  }

  /** Acts on one line from the manager. False once it has said END. */
  async receive(line: string): Promise<boolean> {
    const [, word = "", rest = ""] = /^(\S+)\s*(.*)$/s.exec(line.trim()) ?? [];
    const command = word.toUpperCase();
    if (command === "END") return false;
    if (command === "") return true;
    try {
      const reply = await this.#execute(command, rest);
      if (reply !== undefined) this.#options.send(reply);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Fault)) throw error;
      this.#options.send(`ERROR ${printable(error.message)}`);
    }
    return true;
  }

  async close(): Promise<void> {
    await this.#seat?.seat.close();
  }

  async #execute(command: string, rest: string): Promise<string | undefined> {
    if (this.#listing && command !== "DONE") {
      if (this.#listing.length <= MAX_SIZE ** 2) this.#listing.push(`${command}${rest}`);
      return undefined;
    }
    switch (command) {
      case "ABOUT": {
        const name = printable(this.#options.entrant.name).replaceAll('"', "'");
        return `name="hanpan ${name}", version="${VERSION}"`;
      }
      case "INFO": {
        const [key, value] = rest.toLowerCase().split(/\s+/);
        if (Number.isFinite(toNumber(value))) this.#info.set(key, toNumber(value));
        return undefined;
      }
      case "RECTSTART":
      case "START": {
        const sides = new Set(rest.split(",").map((side) => side.trim()));
        if (sides.size > 1) throw new InputError("only square boards are supported");
        return this.#start(readInteger("the size", [...sides][0], MIN_SIZE, MAX_SIZE));
      }
      case "RESTART":
        return this.#start(this.#started.size);
      case "TAKEBACK":
        return this.#takeBack(rest);
      case "TURN":
        return await this.#answerTurn(rest);
      case "BEGIN":
        if (this.#started.moveCount > 0) throw new InputError("the board is not empty");
        return await this.#move(this.#current());
      case "BOARD":
        this.#listing = [];
        return undefined;
      case "DONE": {
        const listing = this.#listing;
        if (!listing) throw new InputError("DONE came with no BOARD");
        this.#listing = undefined;
        return await this.#move(positionFrom(listing, this.#settings()));
      }
      default:
        return `UNKNOWN ${printable(command.slice(0, 40))}`;
    }
  }

  get #started(): OmokState {
    if (!this.#state) throw new InputError("START has not been sent");
    return this.#state;
  }

  #start(size: number): string {
    this.#state = new OmokState({ rule: "freestyle", size });
    return "OK";
  }

  #settings(): OmokSettings {
    return {
      rule: this.#options.rule ?? ruleNumbered(this.#info.get("rule") ?? 0),
      size: this.#started.size,
    };
  }

  /** The position under the rule now in force, which managers name only after START. */
  #current(): OmokState {
    const [known, settings] = [this.#started, this.#settings()];
    if (known.settings.rule === settings.rule) return known;
    const state = new OmokState(settings);
    for (const move of known.history) if (!state.result) state.play(move);
    return this.#state = state;
  }

  #takeBack(text: string): string {
    const state = this.#started;
    if (readStone(text, state.size)[0] !== state.history.at(-1)) {
      throw new InputError(`${text} is not the last stone played`);
    }
    state.undo();
    this.#state = state.fork();
    return "OK";
  }

  async #answerTurn(text: string): Promise<string> {
    const state = this.#current();
    const [move] = readStone(text, state.size);
    const refusal = state.refusal(move);
    if (refusal) throw new InputError(`${text}: ${refusal}`);
    state.play(move);
    return await this.#move(state);
  }

  #limits(): BotLimits {
    const usable = (ms: number | undefined): number | undefined =>
      ms === undefined
        ? ms
        : Math.max(1, Math.floor(ms - Math.min(MAX_TIME_KEPT_BACK_MS, ms / 10)));
    const info = this.#info, own = this.#options.entrant.limits;
    const left = info.get("time_left") ?? (info.get("timeout_match") || undefined);
    const isUnlimited = left === undefined || left >= UNLIMITED_TIME ||
      info.get("timeout_match") === 0;
    const moveTime = Math.min(
      usable(info.get("timeout_turn")) ?? Infinity,
      own.moveTime ?? Infinity,
    );
    return {
      moveTime: moveTime === Infinity ? undefined : moveTime,
      gameTime: isUnlimited ? undefined : usable(left),
      nodes: own.nodes ?? (info.get("max_node") || undefined),
      grace: HANG_MS,
    };
  }

  async #seatFor(settings: OmokSettings): Promise<BotSession> {
    if (this.#seat?.settings === JSON.stringify(settings)) return this.#seat.seat;
    await this.close();
    const { entrant, seed, send } = this.#options;
    const player = await openPlayer(entrant, { rules: { game: omok, settings }, seed });
    const seat = new BotSession(player, seed, (mark, text) => {
      if (mark === ">" || /^(hanpan-reply |OK$|\d+,\d+$)/.test(text)) return;
      for (const line of text.split("\n")) {
        send(`MESSAGE ${printable(line.replace(/^MESSAGE /, ""))}`);
      }
    });
    this.#seat = { settings: JSON.stringify(settings), seat };
    return seat;
  }

  async #move(state: OmokState): Promise<string> {
    this.#state = state;
    if (state.result?.reason === "full") {
      // Only forbidden points are left. To hanpan that is a draw, but other managers want a move.
      const { history, size } = state;
      const empty = Array(size * size).keys().find((point) => !history.includes(point));
      if (empty !== undefined) return gomocupPoint(empty, size);
    }
    if (state.result) throw new InputError("the game is over");
    const move = await (await this.#seatFor(state.settings)).ask(state, this.#limits());
    state.play(move);
    return gomocupPoint(move, state.size);
  }
}
