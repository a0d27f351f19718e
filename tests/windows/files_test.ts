import assert from "node:assert/strict";
import { folderWith, runProgram } from "../support/cli.ts";
import { until } from "../support/processes.ts";
import { launched, LAUNCHER, pythonBot } from "./support.ts";

const RUN = "tournament 31 ./bot.py random --games 200 --jobs 1 --seed 1";

/** Starts a command in a console of its own, and presses Ctrl-C there once `stop` exists. */
const IN_CONSOLE = `import ctypes, os, signal, subprocess, sys, time
ctypes.windll.kernel32.FreeConsole()
ctypes.windll.kernel32.AllocConsole()
signal.signal(signal.SIGINT, lambda *_: None)
child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=open("err", "w"))
while not os.path.exists("stop"): time.sleep(0.05)
ctypes.windll.kernel32.GenerateConsoleCtrlEvent(0, 0)
sys.exit(child.wait())
`;

Deno.test("a run is locked while it plays, stops at Ctrl-C, and resumes to the same bytes", async () => {
  using folder = folderWith({ "console.py": IN_CONSOLE, "slow": "" });
  const slow = JSON.stringify(`${folder.cwd}\\slow`);
  folder.write("bot.py", pythonBot(`time.sleep(0.05 if os.path.exists(${slow}) else 0)`));
  const words = ["python", "console.py", ...LAUNCHER, ...RUN.split(" "), "-o", "run.jsonl"];
  const playing = runProgram(words, folder);
  try {
    await until(() => folder.read("run.jsonl").includes('"index":1,'), "games")
      .catch(() => assert.fail(`No game was played: ${folder.read("err")}`));
    const second = await launched(`${RUN} -o run.jsonl --resume`, folder);
    assert.match(second.err, /another hanpan is writing/);
    assert.equal((await launched("report run.jsonl", folder)).code, 0);
  } finally {
    folder.write("stop", "");
    await playing;
  }
  assert.equal((await playing).code, 130);
  assert.match(folder.read("err"), /add --resume/);

  Deno.removeSync(`${folder.cwd}/slow`);
  assert.equal((await launched(`${RUN} -o run.jsonl --resume`, folder)).code, 0);
  assert.equal(folder.read("run.jsonl"), (await launched(`${RUN} -o -`, folder)).out);
  assert.ok(![...Deno.readDirSync(folder.cwd)].some(({ name }) => name.endsWith("lock")));
});

Deno.test("what PowerShell's > saves reads as the clean file does", async () => {
  using folder = folderWith();
  for (
    const [make, read] of [
      ["tournament 31 민수=perfect random -n 4 --seed 1 -o -", "report"],
      ["simulate omok greedy random --seed 1 --format jsonl", "replay"],
      ["magic 5", "magic verify"],
    ]
  ) {
    const { out } = await launched(make, folder);
    folder.write("clean", out);
    folder.write("saved", Buffer.from(`\ufeff${out.replaceAll("\n", "\r\n")}`, "utf16le"));
    const clean = await launched(`${read} clean`, folder);
    assert.equal(clean.code, 0, clean.err);
    assert.deepEqual(await launched(`${read} .\\saved`, folder), clean);
  }
});

Deno.test("a name that Windows cannot use is refused in plain words", async () => {
  using folder = folderWith({ "folder/a": "" });
  assert.match((await launched("magic 3 -o folder", folder)).err, /this is a folder/);
  assert.match((await launched("magic 3 -o a?.txt", folder)).err, /a name cannot hold/);
});
