import assert from "node:assert/strict";
import { type Rule, RULE_NAMES } from "../../../lib/games/omok/rules.ts";
import { PlainOmok } from "./plain_omok.ts";
import { forbiddenIn, outcomeOf, played } from "./support.ts";

// What the last move does under freestyle, standard, renju, caro and korean, in that order:
// W wins, F is forbidden, and with a dot the game goes on. The answers follow from the rules' text.
const WORKED = [
  ["black's overline", "e8a1f8c1g8e1i8g1j8i1h8", "W.F.."],
  ["white's overline", "a1e8c1f8e1g8g1i8i1j8k1h8", "W.W.."],
  ["a 3-3 with a gapped three", "f8a1g8c1h5e1h6g1h8", "..F.F"],
  ["white's 3-3", "a1f8c1g8e1h6g1h7i1h8", "....F"],
  ["a 4-4 in one line", "e8a1g8c1i8e1k8g1h8", "..F.."],
  ["a three that touches the edge", "a8a1b8c1c6e1c7g1c8", "....."],
  ["a three whose completion is a 4-4", "e8a1f8c1h6e1h7g1g9i1g10k1g11m1h8", "....F"],
  ["a three whose completion makes a five", "e8a1f8c1h6e1h7g1g9i1g10k1g11m1g12o1h8", "....."],
  ["five across with six down", "d8a1e8c1f8e1g8g1h5i1h6k1h7m1h9o1h10a15h8", "WWWWW"],
  ["a five blocked at both ends", "d8c8e8i8f8a1g8c1h8", "WWW.W"],
  ["a diagonal five from edge to edge", "a5h8b4j8c3l8d2n8e1", "WWWWW"],
  ["a five made by the stone just played", "d8a1e8c1f8e1g8g1h8", "WWWWW"],
  ["a broken four with a three", "d8a1f8c1g8e1h6g1h7i1h8", "....."],
];

for (const [name, moves, expected] of WORKED) {
  Deno.test(`each rule judges ${name}`, () => {
    const outcomes = RULE_NAMES.map((rule) => outcomeOf(played(rule, moves)));
    const [mover, other] = moves.match(/[a-z]/g)!.length % 2
      ? ["black", "white"]
      : ["white", "black"];
    const words: Record<string, string> = {
      W: `${mover} five`,
      F: `${other} forbidden`,
      ".": "open",
    };
    assert.deepEqual(outcomes, [...expected].map((letter) => words[letter]));
  });
}

Deno.test("a forbidden move says which ban it broke", () => {
  const details = [2, 4, 0].map((row) => played("renju", WORKED[row][1]).result?.detail);
  assert.deepEqual(details, ["double three", "double four", "overline"]);
});

Deno.test("no move follows a five, and none lands on a stone", () => {
  for (const rule of RULE_NAMES) {
    const state = played(rule, "h8h9i8i9j8j9k8k9l8");
    assert.equal(outcomeOf(state), "black five");
    assert.deepEqual(state.legalMoves(), []);
    assert.throws(() => state.play(state.parse("l9")), /the game is over/);
    assert.throws(() => played(rule, "h8h8"), /taken/);
  }
});

const FULL = "b5a4a3c5b1a2b3c3d4c4d2e1d5e5d1e4e2c1b2a1a5d3c2b4e3";
const WON_ON_THE_LAST_POINT = "e1a4d2d3e2a5e3c2c3b4e4b3c1c4d1b5b1a3a2b2c5d4d5a1e5";

Deno.test("a full board draws, unless its last stone wins", () => {
  assert.equal(outcomeOf(played("freestyle", FULL, { size: 5 })), "draw full");
  assert.equal(outcomeOf(played("freestyle", WON_ON_THE_LAST_POINT, { size: 5 })), "black five");
});

Deno.test("a three is false when its completion is itself a forbidden 4-3-3", () => {
  const state = played("renju", "e8a1f8c1h6e1h7g1g9i1g10k1f7m1e6o1");
  assert.deepEqual(forbiddenIn(state), ["e7", "e9", "f6", "f9", "g6", "g7", "g8", "h5"]);
});

Deno.test("black gets no exemption when its only defence is forbidden", () => {
  const threat = "f8i9g8j10h6k11h7l12m13a1";
  assert.equal(outcomeOf(played("renju", `${threat}h8`)), "white forbidden");
  assert.equal(outcomeOf(played("renju", `${threat}o1h8`)), "white five");
});

Deno.test("a side with no legal move draws", () => {
  const state = played(
    "renju",
    "b1a7c5g1a3d3e3e7f1f3e2d5c7d1d2d7d4g3c2d6c4g7c6b4a5f2a6b2e6b7b6g2a2e5g4f5e1g6b5f7a1f4f6b3g5c1e4a4",
    { size: 7 },
  );
  const plain = new PlainOmok("renju", 7);
  state.history.forEach((move, turn) => plain.rows[Math.floor(move / 7)][move % 7] = turn & 1);
  assert.deepEqual([...plain.prospects(0).values()], ["overline"]);
  assert.equal(outcomeOf(state), "draw full");
  state.undo();
  assert.equal(state.legalMoves().length, 2);
});

Deno.test("the move limit draws, unless its last move decides the game", () => {
  const limited = (rule: Rule, moves: string, maxMoves: number, size = 15) =>
    outcomeOf(played(rule, moves, { maxMoves, size }));
  assert.equal(limited("freestyle", "h8i9j10", 4), "open");
  assert.equal(limited("freestyle", "h8i9j10", 3), "draw max-moves");
  assert.equal(limited("freestyle", "d8a1e8c1f8e1g8g1h8", 9), "black five");
  assert.equal(limited("renju", "f8a1g8c1h5e1h6g1h8", 9), "white forbidden");
  assert.equal(limited("freestyle", FULL, 25, 5), "draw full");
});

Deno.test("the winning line is the run that won, from end to end", () => {
  const lines = (rule: Rule) => {
    const state = played(rule, WORKED[8][1]);
    return state.winningLines().map((line) => line.map((move) => state.format(move)).join(""));
  };
  assert.deepEqual(lines("renju"), ["d8e8f8g8h8"]);
  assert.deepEqual(lines("freestyle"), ["d8e8f8g8h8", "h5h6h7h8h9h10"]);
});
