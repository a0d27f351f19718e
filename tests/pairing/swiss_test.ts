import assert from "node:assert/strict";
import { seededRng } from "../../lib/mod.ts";
import { maxSwissRounds, Swiss } from "../../lib/pairing/swiss.ts";
import { pairSwissRound } from "../../lib/pairing/swiss_pairing.ts";

function addMatch(swiss, round, players, scores) {
  for (const score of scores) swiss.add({ round, players, scores: [score, 1 - score] });
}

function played(count, rounds, scoreOf, seed = "1") {
  const swiss = new Swiss(Array.from({ length: count }, (_, bot) => String(bot)), 2);
  for (let round = 1; round <= rounds; round++) {
    for (const { players } of pairSwissRound(swiss, rounds, seed)) {
      addMatch(swiss, round, players, [scoreOf(...players), scoreOf(...players)]);
    }
  }
  return swiss;
}

Deno.test("no two bots meet twice and none sits out twice, however long the Swiss", () => {
  const rng = seededRng("swiss");
  for (let count = 2; count <= 14; count++) {
    for (let rounds = 1; rounds <= maxSwissRounds(count); rounds++) {
      const swiss = played(count, rounds, () => rng.pick([0, 0.5, 1]), `${rounds}`);
      const met = swiss.matches().map(({ players }) => players.toSorted().join());
      assert.equal(new Set(met).size, rounds * (count >> 1), `${count} bots, ${rounds} rounds`);
      assert.ok(swiss.standings().every(({ byes }) => byes <= count % 2));
    }
  }
});

Deno.test("when the stronger bot always wins, 16 bots end four rounds on 1, 4, 6, 4 and 1", () => {
  const standings = played(16, 4, (a, b) => Number(Number(a) < Number(b))).standings();
  assert.deepEqual(standings.map(({ points }) => points).join(""), "4333322222211110");
  assert.deepEqual([standings[0].name, standings[15].name], ["0", "15"]);
});

Deno.test("the bye goes to a bot with the fewest points", () => {
  const [first, second] = [1, 2].map((rounds) => played(9, rounds, () => 1).standings());
  const [hadBye, hasBye] = [first, second].map((rows) =>
    rows.filter(({ byes }) => byes).map(({ name }) => name)
  );
  const sitsOut = hasBye.find((name) => !hadBye.includes(name));
  assert.equal(first.find(({ name }) => name === sitsOut).points, 0);
});

Deno.test("the table goes by points, then Buchholz, then game points", () => {
  const swiss = new Swiss(["a", "b", "c", "d", "e"], 2);
  addMatch(swiss, 1, ["a", "b"], [1, 1]);
  addMatch(swiss, 1, ["c", "d"], [1, 0.5]);
  addMatch(swiss, 2, ["a", "c"], [1, 0]);
  addMatch(swiss, 2, ["e", "b"], [0, 0]);
  addMatch(swiss, 3, ["a", "e"], [1]);
  assert.deepEqual(swiss.standings().map((row) => Object.values(row).join(" ")), [
    "a 1 1.5 2.5 3 0",
    "c 2 1.5 2.5 2.5 0",
    "b 3 1 2.5 2 0",
    "d 4 1 1.5 1.5 1",
    "e 5 1 1 1 1",
  ]);
});
