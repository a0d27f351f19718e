import assert from "node:assert/strict";
import { folderWith, HANPAN, output, parseLines } from "../support/cli.ts";

async function replies(bot, commands, options = {}) {
  const out = await output(`engine ${bot} --seed 1`, {
    ...options,
    stdin: commands.replaceAll("|", "\r\n"),
  });
  return out.trimEnd().split("\n");
}

Deno.test("engine answers each command of the protocol, and survives bad ones", async () => {
  const said = await replies(
    "script:moves=h8/a1",
    "about|BEGIN|START 4|START 15|INFO folder my files||BEGIN|TURN 7,7|TURN 15,0|TURN 8,8|" +
      "TAKEBACK 0,0|YXSHOWFORBID|RESTART|TURN 0,0|RECTSTART 9,10|END|ABOUT",
  );
  assert.match(said[0], /^name="hanpan script.*", version="\d/);
  assert.equal(
    said.slice(1).map((line) => line.split(" ")[0]).join(" "),
    "ERROR ERROR OK 7,7 ERROR ERROR 0,0 OK UNKNOWN OK 7,7 ERROR",
  );
});

Deno.test("engine plays the rule it is sent, from stones listed in any order", async () => {
  const own = ["4,7", "5,7", "6,7", "8,7", "9,7"].map((point) => `${point},1`);
  const other = ["0,0", "2,0", "4,0", "6,0", "14,14"].map((point) => `${point},2`);
  const board = `BOARD|${[...other, ...own].join("|")}|DONE`;
  const said = await replies("greedy", `START 15|${board}|INFO rule 4|${board}|BOARD|1,1,1|DONE`);
  assert.equal(said[1], "7,7");
  assert.match(said[2], /^(?!7,7)\d+,\d+$/);
  assert.match(said[3], /^ERROR .*my turn/);
});

Deno.test("engine passes on the manager's limits, and a module's console as MESSAGE lines", async () => {
  using folder = folderWith({
    "bot.ts":
      "export default () => ({ move: (_, limits) => (console.log(JSON.stringify(limits)), 0) });",
  });
  const said = await replies(
    "bot.ts",
    "START 9|INFO timeout_turn 1000|INFO max_node 50|BEGIN",
    folder,
  );
  assert.deepEqual(said, ["OK", 'MESSAGE {"timeMs":970,"nodes":50}', "0,0"]);
});

Deno.test("hanpan's manager and engine play each other with no fault", async () => {
  const engine = `exec:${HANPAN.map((word) => `"${word}"`).join(" ")} engine greedy`;
  const args = [
    "tournament",
    "omok",
    engine,
    "random",
    "--rule",
    "caro",
    "-n",
    "6",
    "-j",
    "1",
    "-o",
    "-",
  ];
  const [, ...games] = parseLines(await output(args));
  assert.deepEqual(
    games.map(({ reason, players, scores }) => [reason, scores[players.indexOf("random")]]),
    Array(6).fill(["five", 0]),
  );
});

Deno.test("engine still answers when only a forbidden point is left", async () => {
  const moves = "c6a5c3a4f1e3f2a6f6c4b4d4c2b5b2e4f4e6f5b1d1b3d5a3d3b6d2a1a2c5d6e1c1e5".match(/../g);
  const pointOf = ([letter, row]) => `${"abcdef".indexOf(letter)},${row - 1}`;
  const stones = moves.map((move, turn) => `${pointOf(move)},${turn % 2 + 1}`);
  const [, answer] = await replies("greedy", `START 6|INFO rule 4|BOARD|${stones.join("|")}|DONE`);
  assert.match(answer, /^[0-5],[0-5]$/);
  assert.ok(!moves.map(pointOf).includes(answer));
});
