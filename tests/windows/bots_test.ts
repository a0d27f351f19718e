import assert from "node:assert/strict";
import { folderWith, parseLines, ROOT, runProgram } from "../support/cli.ts";
import { launched, pythonBot } from "./support.ts";

const firstGame = async (args, folder) => {
  const { out, err } = await launched([...args, "--seed", "1", "--format", "jsonl"], folder);
  assert.ok(out, err);
  return parseLines(out)[1];
};

Deno.test("npm's command takes backslashes, drive letters, Hangul and wildcards", async () => {
  using folder = folderWith({ "제출/김 민수.py": pythonBot(), "제출/이서연.py": pythonBot() });
  const command =
    `tournament 31 제출\\*.py ${ROOT}\\bots\\examples\\thirty_one.ts -n 2 --format json`;
  const { code, out, err } = await runProgram(
    ["cmd", "/c", "hanpan", ...command.split(" ")],
    folder,
  );
  assert.equal(code, 0, err);
  assert.deepEqual(JSON.parse(out).standings.map(({ name, faults }) => [name, faults]), [
    ["thirty_one", 0],
    ["김 민수", 0],
    ["이서연", 0],
  ]);
  assert.equal(err.match(/no sandbox/g).length, 1);
});

Deno.test("an .exe, a .cmd and a bot.toml that says python3 all play", async () => {
  using folder = folderWith({
    "bot.py": pythonBot(),
    "start.cmd": "@python %~dp0bot.py\r\n",
    "own/main.py": pythonBot(),
    "own/bot.toml": 'build = "copy main.py built.py"\r\nrun = "python3 built.py"\r\n',
  });
  const source = `${ROOT}/bots/examples/thirty_one.cpp`;
  assert.equal(
    (await runProgram(["g++", "-std=c++11", "-static", source, "-o", "bot.exe"], folder)).code,
    0,
  );
  for (
    const bot of ["exec:.\\bot.exe", "exec:bot", "exec:.\\start.cmd", "exec:python bot.py", "own"]
  ) {
    const { reason, detail } = await firstGame(["simulate", "31", bot, "random"], folder);
    assert.equal(reason, "target", `${bot}: ${detail}`);
  }
});

Deno.test("a bot that hangs is ended, with the program that it started", async () => {
  using folder = folderWith({
    "beat.py": "import sys, time\nwhile True: open(sys.argv[1], 'a').write('.'); time.sleep(0.05)",
  });
  const [script, beats] = ["beat.py", "beats"].map((name) =>
    JSON.stringify(`${folder.cwd}\\${name}`)
  );
  folder.write(
    "bot.py",
    pythonBot(`subprocess.Popen([sys.executable, ${script}, ${beats}]); time.sleep(60)`),
  );
  const game = await firstGame("simulate 31 ./bot.py random --move-time 4000".split(" "), folder);
  assert.equal(game.reason, "timeout");
  const atEnd = folder.read("beats");
  await new Promise((resolve) => setTimeout(resolve, 1000));
  assert.equal(folder.read("beats"), atEnd);
});

Deno.test("a bot that crashes or outgrows its memory loses, and is told why", async () => {
  using folder = folderWith({
    "hog.py": pythonBot("hog = b'x' * (400 << 20); time.sleep(8)"),
    "magic.c": "int main(void) { *(volatile int *)0 = 1; }",
  });
  const { detail } = await firstGame("simulate 31 ./hog.py random --memory 128".split(" "), folder);
  assert.match(detail, /more than its 128 MiB/);
  const { out, err } = await launched("grade magic magic.c --orders 3", folder);
  assert.match(out, /crashed \(an access violation\)/, out + err);
  assert.match(err, /does not limit processor time/);
  assert.match(
    (await launched("simulate 31 ./hog.py random --sandbox", folder)).err,
    /cannot be kept/,
  );
});

Deno.test("on a clock, a bot's threads stop while its opponent thinks", async () => {
  using folder = folderWith();
  const beats = JSON.stringify(`${folder.cwd}\\beats`);
  const beat = `[(open(${beats}, 'a').write('.'), time.sleep(0.01)) for _ in range(9999)]`;
  folder.write(
    "busy/bot.py",
    pythonBot(
      `__import__('threading').Thread(target=lambda: ${beat}, daemon=True).start(); time.sleep(0.3)`,
    ),
  );
  folder.write(
    "still/bot.py",
    pythonBot(
      `time.sleep(0.2); n = len(open(${beats}).read()); time.sleep(0.5); assert n == len(open(${beats}).read()) > 0`,
    ),
  );
  const game = await firstGame(
    "simulate 31 busy still --target 5 --move-time 9000".split(" "),
    folder,
  );
  assert.equal(game.reason, "target", game.detail);
});
