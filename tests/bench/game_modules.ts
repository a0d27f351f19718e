// Random games of a module through the real `simulate`, against a bare loop over its functions.
import { newGame } from "hanpan";
import { folderWith, HANPAN, ROOT } from "../support/cli.ts";
import { race, report } from "./measure.ts";

const BARE_LOOP = `
import { seededRng } from "${ROOT}/lib/core/rng.ts";
const [{ default: game }, games] = [await import(Deno.args[0]), Number(Deno.args[1])];
const rng = seededRng(1), setup = { settings: game.options, seats: 2, rng };
let wins = 0;
for (let played = 0; played < games; played++) {
  let position = game.start(setup), result;
  while (!(result = game.result(position))) {
    game.toMove(position);
    const moves = game.legal(position);
    position = game.play(position, moves[rng.int(moves.length)], rng);
  }
  wins += result.scores[0];
}
console.log(wins);`;

/** About as little work as a game can do, which leaves the referee the largest share. */
const NIM = `export default {
  name: "nim",
  start: () => ({ left: 21, seat: 0 }),
  toMove: ({ seat }) => seat,
  legal: ({ left }) => [1, 2, 3].filter((take) => take <= left),
  play: ({ left, seat }, take) => ({ left: left - take, seat: 1 - seat }),
  result: ({ left, seat }) => left > 0 ? null : { scores: [seat, 1 - seat], reason: "last" },
};`;

using folder = folderWith({ "bare.ts": BARE_LOOP, "nim.ts": NIM });
const GAMES = [
  ["nim", `${folder.cwd}/nim.ts`, 3e6],
  ["tic-tac-toe", newGame(`${folder.cwd}/noughts`), 2e6],
  ["connect four", `${ROOT}/fixtures/games/connect4.ts`, 5e5],
  ["liar's dice", `${ROOT}/fixtures/games/liars_dice.ts`, 5e4],
] as const;
for (const [name, path, games] of GAMES) {
  const [bare, whole] = race(
    [
      [Deno.execPath(), "run", "-A", "--no-config", "bare.ts", path, `${games}`],
      [...HANPAN, "simulate", path, "--games", `${games}`, "--jobs", "1"],
    ],
    3,
    folder.cwd,
  );
  report(`${name}, games a second`, games / whole.cpu);
  report(`${name}, CPU against a bare loop`, whole.cpu / bare.cpu, { most: 2 });
}
