import assert from "node:assert/strict";
import { withParticle } from "../../lib/core/phrase.ts";

Deno.test("withParticle follows how a number, a point or a word is read aloud", () => {
  const subjects = "0이 1이 2가 3이 4가 5가 6이 7이 8이 9가 10이 225가 h8이 N이 사자가 곰이";
  for (const said of subjects.split(" ")) {
    assert.equal(withParticle(said.slice(0, -1), "이/가"), said);
  }
  assert.equal(withParticle('"기린"', "은/는"), '"기린"은');
  assert.deepEqual(
    [1, 2, 3, 7, 10].map((number) => withParticle(number, "으로/로")),
    ["1로", "2로", "3으로", "7로", "10으로"],
  );
});
