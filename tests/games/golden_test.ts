// A seed keeps its games. `deno task golden` rewrites the playthroughs; read the change with care.
import assert from "node:assert/strict";
import { GAMES } from "../../lib/games/registry.ts";
import { output, ROOT } from "../support/cli.ts";

const PLAYTHROUGHS = {
  ...Object.fromEntries(GAMES.map(({ name }) => [`${name}.txt`, `simulate ${name} --seed 1`])),
  "31-three-seats.txt": "simulate 31 random perfect:blunder=0.3 perfect --seed 한판",
  "omok-renju.txt": "simulate omok random random --rule renju --size 9 --seed 1",
  // Also a run file of format 1, which every later version must read.
  "tournament.jsonl": "tournament omok greedy random --size 9 --games 4 --seed 1 --output -",
  "tournament-book.jsonl": "tournament omok greedy random --games 4 --seed 1 --output -",
};

for (const [file, command] of Object.entries(PLAYTHROUGHS)) {
  Deno.test(`${command} plays its golden game`, async () => {
    const [path, played] = [`${ROOT}/tests/golden/${file}`, await output(command)];
    if (Deno.args.includes("--update")) Deno.writeTextFileSync(path, played);
    const unversioned = (text) => text.replace(/"hanpan":"[^"]*"/, "");
    assert.equal(unversioned(played), unversioned(Deno.readTextFileSync(path)));
  });
}
