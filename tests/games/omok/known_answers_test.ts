import assert from "node:assert/strict";
import { dataLines } from "../../support/cli.ts";
import { forbiddenIn, outcomeOf, played } from "./support.ts";

for (const rule of ["renju", "korean"] as const) {
  Deno.test(`${rule} forbids exactly the points that other referees forbid`, () => {
    const positions = dataLines(`omok/${rule}-forbidden.jsonl`);
    assert.ok(positions.length >= 100);
    for (const { moves, forbidden } of positions) {
      const state = played(rule, moves);
      assert.deepEqual(forbiddenIn(state), forbidden, moves);
      const legal = state.legalMoves().map((move) => state.format(move));
      assert.equal(legal.length, 225 - state.moveCount - forbidden.length, moves);
      assert.ok(!legal.some((point) => forbidden.includes(point)), moves);
    }
  });
}

Deno.test("games end on the move, and with the result, that Gomocup's judge gives", () => {
  const games = dataLines("omok/game-results.jsonl");
  assert.ok(games.length >= 100);
  for (const { rule, size, moves, winner, reason } of games) {
    assert.equal(outcomeOf(played(rule, moves, { size })), `${winner} ${reason}`, moves);
  }
});
