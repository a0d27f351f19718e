import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { seededRng, tournament } from "../../lib/mod.ts";
import { assertRefused, folderWith, hanpan, output } from "../support/cli.ts";
import { sleep, startHanpan, until } from "../support/processes.ts";

const RUN = "tournament 31 한=random perfect:blunder=0.4 random --seed 11";

Deno.test("a run killed or interrupted at random moments resumes to the same bytes", async () => {
  using folder = folderWith();
  const command = `${RUN} -n 80000 -j 2`, rng = seededRng("kills");
  const size = () => Deno.statSync(`${folder.cwd}/run`).size;
  let saved = 0;
  for (
    const [signal, code] of [["SIGKILL", 137], ["SIGINT", 130], ["SIGKILL", 137], ["SIGTERM", 143]]
  ) {
    const child = startHanpan(`${command} -o run --resume`.split(" "), folder.cwd);
    await until(() => size() > saved + 1000, "more games");
    await sleep(rng.int(20));
    child.kill(signal);
    assert.equal((await child.status).code, code);
    saved = size();
  }
  await output(`${command} -o run --resume`, folder);
  assert.ok(folder.read("run") === await output(`${command} -o -`));
});

Deno.test("a run file cut at any byte resumes to the same bytes and the same report", async () => {
  using folder = folderWith();
  // A function keeps the games on this thread, so that many cuts stay quick.
  const bots = ["한=random", () => ({ move: () => 1 })];
  const options = {
    game: "31",
    bots,
    seed: 1,
    games: 6,
    output: `${folder.cwd}/run`,
    onWarning() {},
  };
  const report = await tournament(options);
  const whole = Deno.readFileSync(options.output);
  for (let length = 0; length <= whole.length; length++) {
    folder.write("run", whole.subarray(0, length));
    assert.deepEqual(await tournament({ ...options, resume: true }), report);
    assert.deepEqual(Deno.readFileSync(options.output), whole);
  }
});

Deno.test("a larger --games extends a run into the fresh longer one, with its own seed", async () => {
  using folder = folderWith();
  await output(`${RUN} -n 4 -o run`, folder);
  await output(`${RUN.replace(" --seed 11", "")} -n 10 -o run --resume`, folder);
  assert.equal(folder.read("run"), await output(`${RUN} -n 10 -o -`));
});

Deno.test("a gate that has decided plays no more when resumed", async () => {
  using folder = folderWith();
  const command = "tournament 31 random perfect --gate stronger --seed 1 -o run --resume";
  const [first, saved] = [await hanpan(command, folder), folder.read("run")];
  assert.equal(first.code, 1);
  assert.deepEqual([await hanpan(command, folder), folder.read("run")], [first, saved]);
});

Deno.test("any other change is refused by name, and the file is left alone", async () => {
  using folder = folderWith({
    "a/bot.ts": 'import step from "./step.ts"; export default () => ({ move: () => step });',
    "a/step.ts": "export default 1;",
    "notes": "my notes\n",
  });
  const command = "tournament 31 random a/bot.ts --seed 1 -n 4";
  await output(`${command} -o run`, folder);
  const saved = folder.read("run");
  // One at a time, as each locks the file while it looks.
  const refusals = [
    ["-o run", /--resume.*--force/],
    ["-o run --resume --seed 2", /seed is "2" now, and was "1"/],
    ["-o run --resume --target 21", /target is 21 now, and was 31/],
    ["-o run --resume --nodes 5", /limits/],
    ["-o run --resume -n 2", /can grow but not fall/],
    ["-o notes --resume", /notes, line 1: found "my notes"/],
  ];
  for (const [rest, message] of refusals) {
    await assertRefused(`${command} ${rest}`, message, folder);
  }
  folder.write("gap", saved.split("\n").toSpliced(2, 1).join("\n"));
  await assertRefused(`${command} -o gap --resume`, /line 3: found game 2, where game 1/, folder);
  folder.write("a/step.ts", "export default 2;");
  await assertRefused(`${command} -o run --resume`, /the code of bot has changed/, folder);
  assert.deepEqual([folder.read("run"), folder.read("notes")], [saved, "my notes\n"]);
});

Deno.test("a second writer is refused, and a killed run leaves no lock", async () => {
  using folder = folderWith({ "slow.sh": "read line; echo ready; touch started; sleep 600" });
  const run = ["tournament", "31", "exec:sh slow.sh", "random", "--seed", "1", "-o", "run"];
  // The first writer has itself replaced the file, by resuming.
  await output([...run, "-n", "2", "--move-time", "1"], folder);
  folder.write("run", folder.read("run").replaceAll(',"limits":{"move_time":1}', ""));
  const saved = folder.read("run").replace('"games":2', '"games":4');
  const first = startHanpan([...run, "-n", "4", "--resume"], folder.cwd);
  await until(() => folder.read("run") === saved, "the first writer");
  await Promise.all([
    [...run, "--resume"],
    [...run, "--force"],
    "simulate 31 -o run --force",
    "magic 3 -o run --force",
  ].map((args) => assertRefused(args, /another hanpan is writing/, folder)));
  assert.equal(folder.read("run"), saved);
  first.kill("SIGKILL");
  await first.status;
  await output("simulate 31 -o run --force", folder);
});

Deno.test("resuming keeps the file's mode, and takes NULs at its end for a torn line", async () => {
  using folder = folderWith();
  const bots = ["한=random", () => ({ move: () => 1 })];
  const options = {
    game: "31",
    bots,
    seed: 1,
    games: 6,
    output: `${folder.cwd}/run`,
    onWarning() {},
  };
  await tournament(options);
  const whole = folder.read("run"), bytes = Buffer.from(whole), lastLine = bytes.lastIndexOf("{");
  Deno.chmodSync(options.output, 0o600);
  for (const kept of [0, 30, lastLine, bytes.lastIndexOf("한") + 1, bytes.length]) {
    for (const tail of ["\0", "\0".repeat(4096), `${"\0".repeat(70_000)}\n`]) {
      folder.write("run", Buffer.concat([bytes.subarray(0, kept), Buffer.from(tail)]));
      await tournament({ ...options, resume: true });
      assert.equal(folder.read("run"), whole);
    }
  }
  assert.equal(Deno.statSync(options.output).mode & 0o777, 0o600);
  folder.write("run", whole.replace(/\n.*\n/, "\n\0\0\0\n"));
  await assert.rejects(tournament({ ...options, resume: true }), /line 2: this line is damaged/);
});
