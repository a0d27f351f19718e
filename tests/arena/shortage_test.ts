import assert from "node:assert/strict";
import {
  assertRefused,
  folderWith,
  HANPAN,
  output,
  parseLines,
  runProgram,
} from "../support/cli.ts";

const PERFECT = `while read name value; do case $name in
  hanpan) echo ready;;
  count) count=$value;;
  go) step=$(((30 - count) % 4)); echo $((step > 0 ? step : 1));;
esac; done`;
const LINUX = { ignore: Deno.build.os !== "linux" };

function limited(limit, args, folder, prefix = []) {
  const script = `ulimit ${limit}; exec "$@"`;
  return runProgram([...prefix, "bash", "-c", script, "bash", ...HANPAN, ...args], folder);
}

Deno.test(
  "with few descriptors a league plays the same games, or exits with 4",
  LINUX,
  async () => {
    using folder = folderWith({ "bot.sh": PERFECT });
    const bots = Array.from({ length: 12 }, (_, i) => `b${i}=exec:sh bot.sh`);
    const args = ["tournament", "31", ...bots, "-n", "2", "-j", "8", "--seed", "1", "-o", "-"];
    const whole = await output(args, folder);
    const [roomy, ...tight] = await Promise.all(
      [90, 48, 36, 30].map((n) => limited(`-n ${n}`, args, folder)),
    );
    assert.deepEqual([roomy.code, roomy.out], [0, whole]);
    for (const { code, out, err } of tight) {
      assert.ok(whole.startsWith(out), out);
      if (code === 0) assert.equal(out, whole);
      else assert.match(`${code} ${err}`, /^4 .*out of file descriptors/);
    }
  },
);

Deno.test("a shortage of descriptors neither passes a gate nor skips a bot", LINUX, async () => {
  using folder = folderWith({
    "bot.sh": PERFECT,
    "a/bot.ts": "export default () => ({ move: () => 1 });",
  });
  const gate = ["tournament", "31", "random", "exec:sh bot.sh", "--gate", "stronger", "-j", "8"];
  const league = [
    "tournament",
    "31",
    "random",
    "perfect",
    "a/bot.ts",
    "--skip-broken",
    "-n",
    "2",
    "-o",
    "-",
  ];
  for (const n of [48, 30]) {
    const [gated, played] = await Promise.all(
      [gate, league].map((args) => limited(`-n ${n}`, args, folder)),
    );
    assert.ok([1, 4].includes(gated.code) && !/panicked/.test(gated.err), gated.err);
    assert.ok(played.code === 4 || parseLines(played.out).length === 7, played.err);
  }
});

Deno.test("a bot killed for the machine's lack of memory loses no game", LINUX, async () => {
  // The kernel's count of such kills is read with cat, so a stand-in for cat can raise it.
  const killed = (before) => PERFECT.replace("go)", () => `go) ${before}; kill -9 $$;`);
  using folder = folderWith({
    "bin/cat":
      `#!/bin/sh\n[ "$1" = /proc/vmstat ] && echo "oom_kill $(wc -l < kills)" || exec /bin/cat "$@"`,
    "kills": "",
    "starved.sh": killed("echo >> kills"),
    "suicidal.sh": killed("true"),
  });
  Deno.chmodSync(`${folder.cwd}/bin/cat`, 0o755);
  const options = { ...folder, env: { PATH: `${folder.cwd}/bin:${Deno.env.get("PATH")}` } };
  const play = (bot) => runProgram([...HANPAN, "simulate", "31", `exec:sh ${bot}`], options);
  assert.match((await play("suicidal.sh")).out, /killed by SIGKILL/);
  const { code, out, err } = await play("starved.sh");
  assert.match(`${code} ${out}${err}`, /^4 hanpan failed: this machine ran out of memory/);
});

Deno.test("memory is counted in the kernel's own pages", LINUX, async () => {
  using folder = folderWith({
    "bin/getconf": "#!/bin/sh\necho 4194304",
    "bot.sh": PERFECT.replace("go)", "go) sleep 5;"),
  });
  Deno.chmodSync(`${folder.cwd}/bin/getconf`, 0o755);
  const env = { PATH: `${folder.cwd}/bin:${Deno.env.get("PATH")}` };
  const args = ["simulate", "31", "exec:sh bot.sh", "--memory", "128", "--target", "2"];
  assert.match(await output(args, { ...folder, env }), /used more than its 128 MiB/);
});

Deno.test("a trusted bot's endless loop of promises ends the run", async () => {
  using folder = folderWith({
    "loops.ts": "export default () => ({ async move() { while (true) await null; } });",
    "later.ts": `const nap = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      export default () => ({ move() { (async () => { while (true) await nap(); })(); return 1; } });`,
  });
  await Promise.all(
    ["loops.ts", "later.ts"].map((bot) =>
      assertRefused(
        `tournament 31 ${bot} random --trust --move-time 50 -j 1`,
        /trusted bot has not returned/,
        folder,
      )
    ),
  );
});
