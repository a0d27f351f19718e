import type { Limits, Setup } from "../../core/bot.ts";
import type { Deal, Move } from "../../core/game.ts";
import type { Settings } from "../../core/options.ts";
import type { FaultReason } from "../../core/record.ts";
import type { Key } from "../../core/rng.ts";

/** Starts each of the host's replies, to tell them from whatever else a bot writes to stdout. */
export const REPLY_MARK = "hanpan-reply ";

export interface LoadRequest {
  readonly url: string;
  readonly seed: string;
  readonly game: string;
  readonly settings: Settings;
  readonly options: Setup["options"];
}

export interface GameRequest {
  readonly seat: number;
  readonly seats: number;
  readonly key: Key;
  readonly round: number;
  readonly deal?: Deal;
  /** If not those that it was loaded with. */
  readonly settings?: Settings;
}

export interface MoveRequest {
  /** The moves that the host has not been sent yet, the bot's own included. */
  readonly moves: readonly Move[];
  readonly limits: Limits;
}

/** Each is one line of JSON, and gets one reply. */
export type HostRequest =
  & { readonly logging: boolean }
  & (
    | { readonly load: LoadRequest }
    | { readonly begin: GameRequest }
    | { readonly turn: MoveRequest }
  );

export interface HostReply {
  readonly move?: Move;
  readonly fault?: FaultReason;
  readonly evidence?: string;
}
