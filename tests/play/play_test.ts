import assert from "node:assert/strict";
import { play } from "hanpan";
import { Cursor } from "../../lib/play/cursor.ts";
import { assertRefused, folderWith, hanpan, output, parseLines, ROOT } from "../support/cli.ts";

/** Plays with the lines of `typed`, which are joined by semicolons. */
async function played(typed: string, options) {
  const lines = typed.split(";");
  let shown = "";
  const write = (text) => shown += text;
  const game = await play({ seed: 1, ...options, write, ask: () => lines.shift() });
  return { game, shown, unread: lines };
}

Deno.test("a bad move is asked for again, and undo takes back the bot's answer too", async () => {
  const settings = { target: 9 };
  const { game, shown } = await played("undo;4;x;;1;undo;hint;1 2 3;1;1", {
    game: "31",
    bots: ["perfect"],
    settings,
  });
  assert.deepEqual([game.moves, game.scores], [["3", "1", "1", "3", "1"], [0, 1]]);
  assert.match(shown, /no move to take back.*"4" cannot.*"x" cannot.*Took back.*You lose/s);
});

Deno.test("hints win 31 from the winning seat, which is second for a target of 29", async () => {
  let hint;
  const game = await play({
    game: "31",
    bots: ["perfect"],
    second: true,
    settings: { target: 29 },
    write: (text) => hint ??= /Hint: (\d)/.exec(text)?.[1],
    ask: () => [hint ?? "hint", hint = undefined][0],
  });
  assert.deepEqual([game.players, game.scores], [["perfect", "human"], [0, 1]]);
});

Deno.test("two people play omok, where taken and forbidden points are refused", async () => {
  const typed = "g8;a1;i8;a3;h7;a5;h9;a7;h8;A1;z9;j8;a2;k8;a4";
  const { game, shown } = await played(typed, {
    game: "omok",
    bots: ["human"],
    settings: { rule: "renju" },
    lang: "ko",
  });
  assert.deepEqual([game.players, game.scores], [["human", "human#2"], [0, 1]]);
  assert.match(
    shown,
    /X {2}! {2}X.*h8은 금수\(3-3\).*a1에는 이미.*"z9"는 판에 없는.*2번 참가자\(백 O\) 승리/s,
  );
});

Deno.test("a module that remembers its moves is begun again after an undo", async () => {
  const counting = () => {
    let seen = -1;
    return {
      move(view) {
        assert.ok(view.history.length > seen);
        seen = view.history.length;
        return 1;
      },
    };
  };
  const options = { game: "31", bots: [counting], settings: { target: 4 } };
  assert.equal((await played("1;undo;1;1", options)).game.reason, "target");
});

Deno.test("a typed bingo card is checked, and the other card stays hidden until the end", async () => {
  const calls = "1;2;3;4;5;6;7;8;9";
  const { game, shown } = await played(`1 2 3;4 5 100;4 5 1;4,5,6;7;8 9;${calls}`, {
    game: "bingo",
  });
  assert.deepEqual(game.cards[0], calls.split(";"));
  assert.match(shown, /"100" is not a number from 0 to 99.*"1" is on the card twice/s);
  const secrets = game.cards[1].filter((value) => value > 9 && !game.moves.includes(value));
  // The dealt card, which was turned down, comes before the first question.
  const ending = shown.search(/You: \d lines?(?![^]*You: \d line)/);
  const [during, end] = [shown.slice(shown.indexOf("card twice"), ending), shown.slice(ending)];
  assert.ok(secrets.length > 0);
  assert.ok(shown.includes(`random: ${game.moves[1]}\n`), "the other seat's calls are heard");
  for (const value of secrets) {
    assert.ok(!during.includes(value) && end.includes(value), value);
  }
});

Deno.test("a game module is played with its secrets kept, and quit gives no game", async () => {
  const { game, shown } = await played("0x0;hint;quit", {
    game: `${ROOT}/fixtures/games/liars_dice.ts`,
    second: true,
  });
  assert.equal(game, null);
  assert.match(shown, /random: \(moved\).*"hand":\[\d,\d,\d\].*"0x0" cannot.*no hints/s);
  assert.doesNotMatch(shown, /seat 0:|hands/);
});

Deno.test("the cursor takes wasd and arrows, and a digit turns a, s or d into a column", () => {
  const entered = (keys: string[]) => {
    const cursor = new Cursor(15);
    return keys.map((key) => cursor.press(key)).filter((entry) => entry !== undefined);
  };
  assert.deepEqual(entered(["w", "\x1b[C", "\x1bOC", "\r", "ㅁ", " "]), [6 * 15 + 9, 6 * 15 + 8]);
  assert.deepEqual(entered([..."d4\r\r"]), ["d4", 7 * 15 + 7]);
  assert.deepEqual(entered([..."undx\x7fo\r", ..."a".repeat(20), "\r"]), ["undo", 7 * 15]);
});

Deno.test("play saves a game with a card of words from a file, which replays", async () => {
  const words = "사자 호랑이 곰 토끼 여우 늑대 유니콘 기린 말".split(" ");
  using folder = folderWith({
    "card.csv": `\ufeff${words.join(",").replace(/((?:[^,]+,){2}[^,]+),/g, "$1\r\n")}`,
  });
  const options = { cwd: folder.cwd, stdin: words.join("\r\n") };
  await output("play bingo --card card.csv --seed 2 -o game.jsonl", options);
  const [header, game] = parseLines(folder.read("game.jsonl"));
  assert.deepEqual([header.players[0], game.cards[0]], [{ name: "human" }, words]);
  assert.match(await output("replay game.jsonl", options), /enough lines/);
});

Deno.test("input that ends early exits 2 and saves nothing", async () => {
  using folder = folderWith({ "old.txt": "kept" });
  const { code, err } = await hanpan("play omok -o old.txt", { cwd: folder.cwd, stdin: "h8\n" });
  assert.deepEqual([code, folder.read("old.txt")], [2, "kept"]);
  assert.match(err, /input ended/);
  await assertRefused("play 31 -o none/game.jsonl", /cannot write/, {
    cwd: folder.cwd,
    stdin: "1\n",
  });
});
