import { at, InputError } from "../core/input_error.ts";
import { checkSeatCount, hasChance, type Rules, setUpPosition, splitMoves } from "../core/rules.ts";
import { quote } from "../core/wording.ts";
import { parseFields } from "../runs/run_file.ts";
import type { Puzzle } from "./drills.ts";

const EXAMPLE = '{"moves":"h8i9","winning":["j10"]}';

/** Moves written as one text, or as a list. */
function movesIn(value: unknown, field: string, rules: Rules): string[] {
  const items = [value].flat();
  if (items.every((item) => typeof item === "string" || typeof item === "number")) {
    return splitMoves(rules, items.join(" "));
  }
  throw new InputError(`"${field}" must be moves, as text or a list, as in ${EXAMPLE}`);
}

/** JSON Lines of positions, each with the moves that count as puzzleOutcome it. */
export function parsePuzzles(text: string, rules: Rules): Puzzle[] {
  const { game, settings } = rules;
  if (hasChance(rules)) {
    throw new InputError(`${game.name} has no puzzles, as its games begin with a deal`);
  }
  checkSeatCount(game, 2);
  const state = game.start(settings, 2);
  const puzzles = text.split("\n").flatMap((written, index) =>
    written.trim() === "" ? [] : at({ line: index + 1 }, (): Puzzle => {
      const fields = parseFields(written.trim());
      if (!fields) {
        throw new InputError(`found ${quote(written, 40)}, where a line like ${EXAMPLE} is wanted`);
      }
      state.restart();
      setUpPosition(state, movesIn(fields.moves, "moves", rules));
      const winning = movesIn(fields.winning, "winning", rules).map((answer) => {
        const move = state.parse(answer), refusal = state.refusal(move);
        if (refusal) {
          throw new InputError(`the winning move ${quote(answer)} cannot be played: ${refusal}`);
        }
        return move;
      });
      if (winning.length === 0) {
        throw new InputError('"winning" is empty, so no move could solve this');
      }
      return { moves: state.history, winning, label: `on line ${index + 1}` };
    })
  );
  if (puzzles.length === 0) {
    throw new InputError(`found no puzzles. Write one a line, like ${EXAMPLE}`);
  }
  return puzzles;
}
