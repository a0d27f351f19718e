import { ROOT } from "../../support/cli.ts";

export const CONNECT4 = `${ROOT}/fixtures/games/connect4.ts`;
export const LIARS_DICE = `${ROOT}/fixtures/games/liars_dice.ts`;

/** Two seats count up to 12 by ones and twos. `changes` replace its parts. */
export function countingGame(changes = {}) {
  return {
    name: "count",
    start: () => ({ count: 0, seat: 0 }),
    toMove: (position) => position.seat,
    legal: () => [1, 2],
    play: ({ count, seat }, move) => ({ count: count + move, seat: 1 - seat }),
    result: ({ count, seat }) => count < 12 ? null : { scores: [seat, 1 - seat], reason: "twelve" },
    ...changes,
  };
}

/** The same game as a file. `changes` are the text of its second line, and win over the rest. */
export function countingFile(changes = "", top = "") {
  return `${top} const base = (${countingGame})();`.replaceAll("\n", " ") +
    `\nexport default { ...base, ${changes} };\n`;
}

/** Each seat draws a secret number, and then passes or draws again, twice. The higher wins. */
export const SECRETS = `export default {
  name: "secrets",
  start: ({ rng }) => ({ hands: [1e8 + rng.int(1e8), 1e8 + rng.int(1e8)], turn: 0 }),
  toMove: ({ turn }) => turn % 2,
  legal: ({ hands, turn }) => [0, hands[turn % 2]],
  play: ({ hands, turn }, move, rng) =>
    ({ hands: move ? hands.with(turn % 2, 1e8 + rng.int(1e8)) : hands, turn: turn + 1 }),
  result: ({ hands: [a, b], turn }) => turn < 4 ? null : { scores: a > b ? [1, 0] : [0, 1], reason: "higher" },
  observe: ({ hands }, seat) => ({ hand: hands[seat], note: "two words" }),
};`;
