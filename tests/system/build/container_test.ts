import assert from "node:assert/strict";
import { starterCode } from "../../../lib/new/starters.ts";
import { canContain, runBuilt, workspace } from "../../players/build/support.ts";
import { HANPAN, output, parseLines, runProgram } from "../../support/cli.ts";
import { until } from "../../support/processes.ts";

const test = await canContain()
  ? Deno.test
  : (name, body) => Deno.test.ignore(`${name} (skipped: bubblewrap cannot run here)`, body);

/** A script that tries each thing, and prints the names of those that worked. */
function attempts(cwd, port) {
  return `import os, socket
def fill(path, mib):
    with open(path, "wb") as file:
        for _ in range(mib): file.write(bytes(1 << 20))
tries = {
    "neighbour": lambda: open("${cwd}/lee/secret.txt").read(),
    "relative": lambda: open(os.path.dirname(os.path.abspath(__file__)) + "/../lee/secret.txt").read(),
    "listener": lambda: socket.create_connection(("127.0.0.1", ${port}), 5),
    "environment": lambda: os.environ["HANPAN_CACHE"],
    "own": lambda: open(os.path.dirname(os.path.abspath(__file__)) + "/own.txt").read(),
    "small-tmp": lambda: fill(os.environ.get("SCRATCH", "/tmp") + "/small", 1),
    "large-tmp": lambda: fill(os.environ.get("SCRATCH", "/tmp") + "/large", 80),
    "write": lambda: open(os.path.dirname(os.path.abspath(__file__)) + "/own.txt", "a"),
}
worked = []
for name, attempt in tries.items():
    try: attempt(); worked.append(name)
    except (OSError, KeyError): pass
`;
}

const pythonBot = (start) => `${start}\n${starterCode("31", "python")}`;

test("a contained program and its build reach no neighbour and no listener", async () => {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  using space = workspace({ "lee/secret.txt": "1", "kim/own.txt": "1", "park/own.txt": "1" });
  const script = attempts(space.cwd, listener.addr.port);
  space.write("kim/bot.py", pythonBot(`${script}print("# worked:", *worked)`));
  space.write("park/try.py", `${script}print(*worked)`);
  space.write(
    "park/bot.toml",
    'build = "python3 try.py > built.txt"\nrun = "cat built.txt"',
  );
  space.write("choi/a.c", `int main() { return\n#include "${space.cwd}/lee/secret.txt"\n; }`);

  // With no container every attempt works, so each one is a real test.
  const env = { ...space.env, SCRATCH: space.cwd };
  const free = await runProgram(["python3", "park/try.py"], { ...space, env });
  assert.equal(free.out, "neighbour relative listener environment own small-tmp large-tmp write\n");

  for (const bot of [["kim"], ["kim/bot.py"], ["exec:python3 kim/bot.py", "--sandbox"]]) {
    await output(["simulate", "31", ...bot, "random", "--log", "log"], space);
    const worked = /# worked: (.*)/.exec(space.read("log/start.log"))[1];
    assert.equal(worked, "own small-tmp", bot[0]);
  }
  await using builder = space.builder({ sandbox: true });
  const built = await runBuilt(await builder.build(`${space.cwd}/park`));
  assert.equal(built.out, "own small-tmp large-tmp write\n");
  await assert.rejects(builder.build(`${space.cwd}/choi`), /secret.txt: No such file/);
});

function processesNamed(mark) {
  return [...Deno.readDirSync("/proc")].filter(({ name }) => {
    try {
      return Deno.readTextFileSync(`/proc/${name}/cmdline`).endsWith(`sleep\0${mark}\0`);
    } catch {
      return false;
    }
  }).length;
}

test("nothing that a contained bot or build starts outlives it, even after kill -9", async () => {
  const mark = `60.${Deno.pid}`;
  const escape =
    `import subprocess; subprocess.Popen(["sleep", "${mark}"], start_new_session=True)`;
  using space = workspace({
    "bot.py": pythonBot(escape),
    "kim/bot.toml": `build = "setsid sleep ${mark} & wait"\nrun = "true"`,
  });
  await output("simulate 31 bot.py random", space);
  await until(() => processesNamed(mark) === 0, "the bot's child to end");
  for (const bot of ["bot.py", "kim"]) {
    const args = [...HANPAN.slice(1), "simulate", "31", bot, "random", "--games=1000000000"];
    const child = new Deno.Command(HANPAN[0], {
      args,
      cwd: space.cwd,
      env: space.env,
      stderr: "null",
    }).spawn();
    await until(() => processesNamed(mark) > 0, "the bot's child");
    child.kill("SIGKILL");
    await child.status;
    await until(() => processesNamed(mark) === 0, "the bot's child to end");
  }
});

test("a contained bot's signals and memory are told as any bot's are", async () => {
  const inChoose = (code) =>
    starterCode("31", "python").replace("return random.randint(1, most)", code);
  using space = workspace({
    "segv.py": inChoose("import os; os.kill(os.getpid(), 11)"),
    "hog.py": inChoose(
      'import subprocess; subprocess.run([sys.executable, "-c", "import time; a = b\'x\' * 300_000_000; time.sleep(60)"], start_new_session=True)',
    ),
  });
  const command = "tournament 31 random segv.py hog.py --gauntlet -n 2 --memory 128 -o -";
  const details = parseLines(await output(command, space)).slice(1).map(({ detail }) => detail);
  assert.deepEqual([...new Set(details)], [
    "was killed by SIGSEGV",
    "used more than its 128 MiB of memory",
  ]);
});
