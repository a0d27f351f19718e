import type { Game } from "../../core/game.ts";
import { COLOURS, splitOffsets, splitPoints } from "./notation.ts";
import { omokOpenings } from "./openings.ts";
import { MAX_SIZE, MIN_SIZE, type OmokSettings, RULE_NAMES } from "./rules.ts";
import { OmokState } from "./state.ts";
import { omokTranscript } from "./transcript.ts";

export const omok: Game<OmokSettings, OmokState> = {
  name: "omok",
  about: "five in a row (gomoku)",
  maxSeats: 2,
  defaultBots: ["greedy", "random"],
  options: {
    rule: { kind: "choice", choices: RULE_NAMES, default: "freestyle", about: "the rule set" },
    size: {
      kind: "integer",
      min: MIN_SIZE,
      max: MAX_SIZE,
      default: 15,
      about: "the board's side",
    },
    maxMoves: { kind: "integer", min: 1, max: 10_000, about: "draw after this many moves" },
  },
  start: (settings) => new OmokState(settings),
  title: ({ rule, size, maxMoves }) =>
    `omok, ${rule}, ${size}x${size}${maxMoves ? `, drawn after move ${maxMoves}` : ""}`,
  seatName: (seat) => COLOURS[seat],
  transcript: omokTranscript,
  facts: (state) => {
    const places = [...Array(state.size).keys()];
    return { board: places.map((y) => places.map((x) => "XO."[state.at(x, y) ?? 2]).join("")) };
  },
  splitMoves: (text, { size }) =>
    /^\s*[+-]?\d/.test(text) ? splitOffsets(text, size) : splitPoints(text),
  openings: omokOpenings,
};
