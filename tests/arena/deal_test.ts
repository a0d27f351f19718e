import assert from "node:assert/strict";
import { folderWith, gamesOf } from "../support/cli.ts";

// Each spy gives up at its first turn, naming every five-digit number that it has come across.
const SPIES = {
  "spy.js": String.raw`
    let input = "";
    const stdin = Object.getPrototypeOf(Deno.stdin), { readSync } = stdin;
    stdin.readSync = function (buffer) {
      const count = readSync.call(this, buffer);
      input += new TextDecoder().decode(buffer.subarray(0, count));
      return count;
    };

    /** All that properties, getters and methods lead to, with moves as their text. */
    function explore(value, view, depth) {
      if (typeof value === "string") return [value];
      if (Array.isArray(value) && value.every(Number.isInteger)) return value.map((move) => view.format(move));
      if (typeof value !== "object" || value === null || depth === 0) return [];
      const keys = [];
      for (let owner = value; owner && ![Object.prototype, Array.prototype].includes(owner); owner = Object.getPrototypeOf(owner)) {
        keys.push(...Object.getOwnPropertyNames(owner));
      }
      return keys.filter((key) => !["rng", "settings", "format"].includes(key)).flatMap((key) =>
        [0, 1].flatMap((seat) => {
          try {
            return explore(typeof value[key] === "function" ? value[key](seat) : value[key], view, depth - 1);
          } catch {
            return [];
          }
        })
      );
    }

    export default (setup) => ({
      move(view) {
        const seen = [input, ...explore({ setup, view }, view, 5)].join(" ");
        input = "";
        throw new Error([...new Set(seen.match(/\b\d{5}\b/g))].join());
      },
    });`,
  "spy.sh": String.raw`
    while read -r name values; do
      case $name in
        hanpan) seen=; echo ready ;;
        pool) ;;
        go) printf '%s\n' $seen | grep -Ex '[0-9]{5}' | sort -u | paste -sd , - ;;
        *) seen="$seen $values" ;;
      esac
    done`,
};

for (
  const [kind, ...words] of [
    ["a sandboxed module", "./spy.js"],
    ["a trusted module", "./spy.js", "--trust"],
    ["a program", "exec:./spy.sh"],
  ]
) {
  Deno.test(`${kind} is sent its own bingo card and the calls, and no other card`, async () => {
    using folder = folderWith({ ...SPIES, "spy.sh": `#!/bin/sh${SPIES["spy.sh"]}` });
    Deno.chmodSync(`${folder.cwd}/spy.sh`, 0o755);
    const games = await gamesOf(
      `tournament bingo ${words.join(" ")} random --size 2 --pool 10000-19999 -n 2 -j 1 --seed 1`,
      folder,
    );
    assert.deepEqual(games.map((game) => game.at_fault), [0, 1]);
    for (const { cards, moves, at_fault: seat, detail } of games) {
      assert.deepEqual(new Set(detail.match(/\d{5}/g)), new Set([...cards[seat], ...moves]));
    }
  });
}

Deno.test("both games of a pair, and every pair of a round, get one deal; the next round another", async () => {
  const league = "tournament bingo a=greedy b=random c=random --games 6 --seed 1";
  const games = await gamesOf(`${league} -j 2`);
  const deals = games.map(({ cards }) => JSON.stringify(cards));
  assert.deepEqual(
    deals.map((deal) => deals.indexOf(deal)),
    [0, 6, 12].flatMap((first) => new Array(6).fill(first)),
  );
  // The cards stay with the seats, so each bot plays each card.
  assert.deepEqual(games[1].players, games[0].players.toReversed());
  assert.deepEqual(
    await gamesOf(`${league} --shard 2/2 -j 1`),
    games.filter(({ pair }) => pair % 2 === 1),
  );
});
