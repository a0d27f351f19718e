// The swap2 exchange with bots in processes of their own, and with hanpan as the engine.
import assert from "node:assert/strict";
import { match, simulate } from "../../lib/simulate/simulate.ts";
import { folderWith, output } from "../support/cli.ts";

const SWAP2 = { game: "omok", settings: { openingRule: "swap2", maxMoves: 8 }, seed: 1, jobs: 1 };

/** Its arguments are its name, and its answers to 0, 3 and 5 stones. `-` is no answer at all. */
const ENGINE = `
while read -r line; do
  case $line in
    START*|RESTART) echo OK; column=0 ;;
    ABOUT) echo "name=\\"$1\\"" ;;
    SWAP2BOARD|BOARD) command=$line; stones=0 ;;
    BEGIN|TURN*) echo "$((column += 1)),$((stones % 2 + 13))" ;;
    [0-9]*) stones=$((stones + 1)) ;;
    DONE) case $command$stones in
      SWAP2BOARD0) answer=$2 ;; SWAP2BOARD3) answer=$3 ;; SWAP2BOARD5) answer=$4 ;;
      *) answer="0,$((stones % 2 + 13))" ;;
    esac
    case $answer in -) ;; exit) exit 3 ;; *) printf "MESSAGE 1,1\\n$answer\\n" ;; esac ;;
  esac
done`;
const THREE = "7,7 7,8  9, 9";

function engine(cwd: string, name: string, ...answers: string[]) {
  return `${name}=exec:sh ${cwd}/engine.sh ${
    [name, ...answers].map((word) => `'${word}'`).join(" ")
  }`;
}

/** What a bot was sent in the first game, without the INFO lines. */
function sentTo(name: string, cwd: string) {
  return Deno.readTextFileSync(`${cwd}/log/game-000000.log`).split("\n")
    .filter((line) => line.startsWith(`${name} > `) && !/INFO|ABOUT|END/.test(line))
    .map((line) => line.slice(name.length + 3)).join("|");
}

Deno.test("SWAP2BOARD as manager: each of the six exchanges", async () => {
  using folder = folderWith({ "engine.sh": ENGINE });
  const { cwd } = folder, three = "7,7|7,8|9,9", five = `${three}|1,2|3,4`;
  const proposal = "START 15|SWAP2BOARD|DONE", again = `${proposal}|SWAP2BOARD|${five}|DONE`;
  for (
    const [b, a, players, stones, toA] of [
      ["swap", "-", "BA", "h8 h9 j10", `${proposal}|BOARD|7,7,2|7,8,1|9,9,2|DONE`],
      ["1,2", "-", "AB", "h8 h9 j10 b3", `${proposal}|BOARD|7,7,1|7,8,2|9,9,1|1,2,2|DONE`],
      ["1,2 3,4", "SWAP", "AB", "h8 h9 j10 b3 d5", `${again}|BOARD|7,7,1|`],
      ["1,2 3,4", "5,6", "BA", "h8 h9 j10 b3 d5 f7", `${again}|BOARD|7,7,2|`],
    ]
  ) {
    const bots = [engine(cwd, "A", THREE, "-", a), engine(cwd, "B", THREE, b)];
    const game = await match({ ...SWAP2, bots, log: `${cwd}/log` });
    assert.deepEqual([game.players.join(""), game.reason], [players, "max-moves"]);
    assert.equal(game.moves.slice(0, game.opening).join(" "), stones);
    assert.equal(sentTo("A", cwd).slice(0, toA.length), toA);
    assert.ok(sentTo("B", cwd).startsWith(`START 15|SWAP2BOARD|${three}|DONE|BOARD|`));
  }
});

Deno.test("SWAP2BOARD as manager: Rapfi is told each stone's owner, and a later game restarts", async () => {
  using folder = folderWith({ "engine.sh": ENGINE });
  const { cwd } = folder, bots = [engine(cwd, "A", THREE), engine(cwd, "Rapfi", THREE, "SWAP")];
  await simulate({ ...SWAP2, bots, games: 2, log: `${cwd}/log` });
  assert.match(sentTo("Rapfi", cwd), /SWAP2BOARD\|7,7,2\|7,8,1\|9,9,2\|DONE/);
  const second = Deno.readTextFileSync(`${cwd}/log/game-000001.log`);
  assert.deepEqual(
    second.match(/^A > (RESTART|\w*BOARD)/gm),
    ["RESTART", "SWAP2BOARD", "BOARD"].map((word) => `A > ${word}`),
  );
});

Deno.test("an engine that does not know SWAP2BOARD plays the default, and one that errs loses", async () => {
  using folder = folderWith({ "engine.sh": ENGINE });
  const playing = (...answers: string[]) => {
    const bots = ["A", "B"].map((name) => engine(folder.cwd, name, ...answers));
    return match({ ...SWAP2, bots });
  };
  const [unknown, silent, moves, exits, partly, short, outside] = await Promise.all([
    playing("UNKNOWN", "exit"),
    playing("-", "exit"),
    playing("7,7", "exit"),
    playing("exit", "exit"),
    playing(THREE, "UNKNOWN\\n2,2"),
    playing("1,1 2,2"),
    playing(THREE, "15,0"),
  ]);
  for (const { swap2, reason } of [unknown, silent, moves, exits]) {
    assert.deepEqual([swap2?.by_default, reason], [[0, 1], "max-moves"]);
  }
  assert.deepEqual([partly.swap2?.by_default, partly.moves[3]], [[1], "a15"]);
  assert.deepEqual([short.reason, short.at_fault], ["illegal", 0]);
  assert.deepEqual([outside.reason, outside.at_fault], ["illegal", 1]);
});

Deno.test("the line protocol asks with a swap2 line, which a program may ignore", async () => {
  using folder = folderWith({
    "bot.sh": `while read -r name first rest; do case $name in
      hanpan) echo ready ;; legal) move=$first ;;
      swap2) [ -n "$1" ] && case $first in 0) move="h8 h9 j10" ;; *) move=$1 ;; esac ;;
      go) echo "$move" ;; esac; done`,
  });
  const playing = (a: string, b: string) => {
    const bots = [a, b].map((answer) => `exec:sh ${folder.cwd}/bot.sh '${answer}'`);
    return match({ ...SWAP2, bots, protocol: "line" });
  };
  const knowing = await playing("swap", "c3 d4"), ignoring = await playing("", "");
  assert.deepEqual(knowing.swap2, { proposer: 0, choices: ["place-two", "black"] });
  assert.equal(knowing.moves.slice(0, 5).join(" "), "h8 h9 j10 c3 d4");
  assert.deepEqual(ignoring.swap2, { proposer: 0, choices: ["white"], by_default: [0] });
  assert.deepEqual([knowing.reason, ignoring.reason], ["max-moves", "max-moves"]);
});

const MODULE = `export default ({ seat, options }) => ({
  swap2: async ({ history }) => ({ 0: [0, 1, 2], 3: options.two ? [3, 4] : "swap", 5: [5] })[history.length],
  move: (view) => view.toMove === seat ? view.legalMoves()[0] : -1,
});`;

Deno.test("a module's swap2 works in the sandbox and trusted, and its seat is then its colour", async () => {
  using folder = folderWith({ "bot.ts": MODULE });
  const bots = [`A=${folder.cwd}/bot.ts`, `B=${folder.cwd}/bot.ts:two`];
  const game = await match({ ...SWAP2, bots });
  assert.deepEqual([game.players, game.opening, game.reason], [["B", "A"], 6, "max-moves"]);
  const beside = await match({ ...SWAP2, bots: ["master:nodes=9", bots[0]], trust: true });
  assert.deepEqual([beside.swap2, beside.reason], [
    { proposer: 1, choices: ["black"] },
    "max-moves",
  ]);
});

Deno.test("SWAP2BOARD as engine: each of the six exchanges, the default, and bad requests", async () => {
  using folder = folderWith({ "bot.ts": MODULE, "engine.sh": ENGINE });
  const ask = (stones = "") => `SWAP2BOARD|${stones}DONE|`, three = "7,7|7,8|9,9|";
  const replies = async (bot: string[], commands: string) => {
    const stdin = `START 15|INFO rule 1|${commands}END|`.replaceAll("|", "\r\n");
    const said = await output(["engine", ...bot, "--seed", "1"], { ...folder, stdin });
    return said.trimEnd().split("\n").filter((line) => !line.startsWith("MESSAGE")).slice(1).join(
      "|",
    );
  };
  const [swaps, adds, program, greedy, mute] = await Promise.all([
    replies(["./bot.ts"], `${ask()}${ask(three)}BOARD|7,7,1|7,8,2|9,9,1|0,0,2|DONE|`),
    replies(["./bot.ts:two"], ask(three) + ask(`${three}1,1|2,2|`)),
    replies([engine(".", "A", THREE, "1,2", "SWAP")], ask(three) + ask(`${three}1,1|2,2|`)),
    replies(
      ["greedy"],
      ask() + ask(three) + ask("7,7|") + ask("7,7|7,8|7,7|") + ask("7,7|7,8|15,0|"),
    ),
    replies([engine(".", "A", "7,7"), "--opening-rule", "swap2"], ask()),
  ]);
  assert.match(swaps, /^0,0 1,0 2,0\|SWAP\|\d+,\d+$/);
  assert.equal(adds, "3,0 4,0|5,0");
  assert.equal(program, "1,2|SWAP");
  assert.match(
    greedy,
    /^(\d+,\d+ ?){3}\|\d+,\d+\|ERROR .*not 1\|ERROR .*twice\|ERROR found "15,0"/,
  );
  assert.match(mute, /^(\d+,\d+ ?){3}$/);
});
