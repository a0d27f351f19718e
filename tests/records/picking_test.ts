import assert from "node:assert/strict";
import { convertRecords, replay } from "../../lib/mod.ts";
import { parseLines } from "../support/cli.ts";

const game = (index: number, players: string[], moves: string, scores: number[], more = {}) => ({
  type: "game",
  index,
  players,
  moves: [...moves],
  scores,
  reason: "target",
  ...more,
});
const RUN = [
  { type: "run", version: 1, game: "31", settings: { target: 5 } },
  game(0, ["김", "b"], "131", [0, 1], { opening: 1, evals: [null, { score: 9, win_in: 2 }, null] }),
  game(1, ["b", "김"], "221", [0, 1]),
  game(2, ["b", "c"], "32", [1, 0]),
].map((line) => JSON.stringify(line)).join("\n");

Deno.test("replay picks a bot's games, or its losses", () => {
  const indexes = (options) => replay(RUN, options).map(({ index }) => index);
  assert.deepEqual(indexes({ bot: "김".normalize("NFD") }), [0, 1]);
  assert.deepEqual(indexes({ bot: "b", lost: true }), [1]);
  assert.throws(() => indexes({ bot: "d" }), /Unknown bot "d"\. Choose from 김, b or c/);
  const none = { bot: "b", lost: true, index: 0 };
  assert.equal(convertRecords(RUN, "text", none), "That bot lost no game.\n");
});

Deno.test("replay shows a game as it stood after some moves", () => {
  const cut = (ply: number) =>
    replay(RUN, { ply }).map((game) => game.moves.join("") + game.reason);
  assert.deepEqual(cut(2), ["13unfinished", "22unfinished", "32target"]);
  assert.deepEqual(cut(3), ["131target", "221target"]);
  assert.throws(() => cut(4), /--ply 4 is past the end: no game has over 3 moves/);
  assert.match(convertRecords("h8i9j10", "text", { ply: 2 }), /\(O\)[^]*went on with j10/);
});

Deno.test("positions hold the move, the mover's score and the mover's result", () => {
  const lines = parseLines(convertRecords(RUN, "positions"));
  assert.equal(lines.length, 8);
  assert.deepEqual([lines[0].opening, lines[0].moves, lines[0].result], [true, [], 0]);
  assert.deepEqual(lines[1], {
    index: 0,
    game: "31",
    settings: { target: 5, max_step: 3, last_wins: false },
    moves: ["1"],
    ply: 2,
    seat: 1,
    player: "b",
    move: "3",
    score: 9,
    win_in: 2,
    result: 1,
    reason: "target",
  });
});
