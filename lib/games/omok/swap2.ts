// The swap2 opening. One bot places three stones, and the other picks a colour, or adds two stones
// and lets the first pick.
import { Fault } from "../../core/fault.ts";
import type { Rules } from "../../core/rules.ts";
import type { Swap2Answer, Swap2Choice } from "../../core/swap2.ts";
import { plural } from "../../core/wording.ts";
import { omok } from "./game.ts";

/** What may be answered, by the number of stones on the board. */
const WANTED: ReadonlyMap<number, { swap: boolean; points: readonly number[]; text: string }> =
  new Map([
    [0, { swap: false, points: [3], text: "three points" }],
    [3, { swap: true, points: [1, 2], text: "a swap, one point or two" }],
    [5, { swap: true, points: [1], text: "a swap or one point" }],
  ]);

export function playsSwap2({ game, settings }: Rules): boolean {
  return game === omok && settings.openingRule === "swap2";
}

/** Whether a bot is ever asked about a board of this many stones. */
export function isSwap2Question(stones: number): boolean {
  return WANTED.has(stones);
}

/** Throws a Fault unless `answer` is of a kind that may follow `stones`. */
export function checkSwap2Answer(stones: number, answer: Swap2Answer): void {
  const { swap, points, text } = WANTED.get(stones)!;
  if (answer === "swap" ? swap : points.includes(answer.length)) return;
  const found = answer === "swap" ? "a swap" : plural(answer.length, "point");
  throw new Fault("illegal", `answered ${stones} stones with ${found}, where swap2 wants ${text}`);
}

/** What an answer to three or five stones says. A bot that gives none takes white. */
export function choiceOf(answer: Swap2Answer | undefined): Swap2Choice {
  if (answer === "swap") return "black";
  return answer?.length === 2 ? "place-two" : "white";
}
