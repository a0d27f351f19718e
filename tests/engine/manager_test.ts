// What a manager that runs a clock expects of an engine.
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { assertRefused, folderWith, HANPAN, output } from "../support/cli.ts";

/** Logs what it is sent, refuses every size but 20 and every rule but renju, and plays 0,0 then 1,0. */
const FUSSY = `x=0
  while read -r line; do
    line=$(printf %s "$line" | tr -d '\\r')
    echo "$line" >> heard
    case $line in
      "START 20" | RESTART) echo OK ;;
      START*) echo "ERROR only 20" ;;
      "INFO rule "[!4]) echo "ERROR only rule 4" ;;
      BEGIN | TURN* | DONE) echo $x,0; x=$((x + 1)) ;;
    esac
  done`;
const TELLS_LIMITS = `export default ({ settings }) => {
  console.log("set up for " + settings.rule);
  return { move: (view, limits) => (console.log(JSON.stringify(limits)), view.legalMoves()[0]) };
};`;

async function replies(bot, commands, options = {}) {
  const stdin = commands.replaceAll("|", "\n");
  return (await output(["engine", bot, "--seed", "1"], { ...options, stdin })).trimEnd().split(
    "\n",
  );
}

Deno.test("engine passes the manager's limits on to a program, and asks for no other board", async () => {
  using folder = folderWith({ "fussy.sh": FUSSY });
  const said = await replies(
    "exec:sh fussy.sh",
    "START 15|START 20|INFO rule 4|INFO timeout_turn 2000|INFO timeout_match 90000|" +
      "INFO max_node 500|INFO max_depth 6|INFO max_memory 83886080|INFO time_left 80000|BEGIN|" +
      "INFO max_depth 3|INFO time_left 70000|TURN 9,9|END",
    folder,
  );
  const answers = said.filter((line) => !line.startsWith("MESSAGE"));
  assert.match(answers.join("|"), /^ERROR .*only 20"\|OK\|0,0\|1,0$/);
  const heard = folder.read("heard").split("START 20\n")[1].replaceAll("INFO ", "");
  assert.match(
    heard.replaceAll("\n", "|"),
    new RegExp(
      "^rule 4.timeout_turn 1\\d{3}.timeout_match 90000.max_memory 83886080.max_node 500." +
        "max_depth 6.time_left 79\\d{3}.BEGIN.(timeout_turn 1970.)?max_depth 3.time_left 69970.TURN 9,9.END.$",
    ),
  );
  await assertRefused(["engine", "exec:./absent"], /Cannot start/, folder);
  assert.deepEqual(await replies("script:moves=t20", "START 20|BEGIN"), ["OK", "19,19"]);
});

Deno.test("engine sets a bot up during START, and again only for another rule", async () => {
  using folder = folderWith({ "bot.js": TELLS_LIMITS });
  const limits = "INFO max_depth 4|INFO max_memory 1000000|INFO max_node 0|INFO timeout_match 0";
  assert.deepEqual(
    await replies("bot.js", `START 9|${limits}|BEGIN|RESTART|INFO rule 4|BEGIN`, folder),
    ["freestyle", "OK", "limits", "0,0", "freestyle", "OK", "renju", "limits", "0,0"].map(
      (line) => {
        if (line === "limits") return 'MESSAGE {"depth":4,"memoryBytes":1000000}';
        return /^[a-z]/.test(line) ? `MESSAGE set up for ${line}` : line;
      },
    ),
  );
});

Deno.test("master keeps to max_depth, gives a forced block no score, and refuses rule 8", async () => {
  const four = "BOARD|0,0,2|1,0,2|2,0,2|3,0,2|7,7,1|9,7,1|11,9,1|DONE";
  const said = await replies(
    "master",
    `START 15|INFO max_depth 3|TURN 7,7|${four}|INFO rule 8|${four}`,
  );
  assert.match(said[1], /^MESSAGE depth 3 score -?\d+ nodes/);
  assert.match(said[3], /^MESSAGE depth 0 nodes 0 line e1/);
  assert.equal(said[4], "4,0");
  assert.match(said[5], /^ERROR rule 8 /);
});

Deno.test("engine obeys END during a search", async () => {
  using folder = folderWith({
    "loop.js": `export default () => ({ move() { console.log("depth 1"); while (true); } });`,
  });
  for (const bot of ["master", "loop.js"]) {
    const child = spawn(HANPAN[0], [...HANPAN.slice(1), "engine", bot], { cwd: folder.cwd });
    const closed = once(child, "close");
    const giveUp = setTimeout(() => child.kill(), 30_000);
    child.stdin.write("START 15\nINFO timeout_turn 600000\nTURN 7,7\n");
    const said = [];
    for await (const line of createInterface(child.stdout)) {
      if (said.push(line) === 2) setTimeout(() => child.stdin.write("END\n"), 200);
    }
    clearTimeout(giveUp);
    assert.deepEqual(await closed, [0, null]);
    assert.deepEqual(said.filter((line) => !line.startsWith("MESSAGE depth")), ["OK"]);
  }
});
