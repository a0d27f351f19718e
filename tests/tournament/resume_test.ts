import assert from "node:assert/strict";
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
  const options = { game: "31", bots, seed: 1, games: 6, output: `${folder.cwd}/run` };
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
  await Promise.all([
    ["-o run", /--resume.*--force/],
    ["-o run --resume --seed 2", /seed is "2" now, and was "1"/],
    ["-o run --resume --target 21", /target is 21 now, and was 31/],
    ["-o run --resume --nodes 5", /limits/],
    ["-o run --resume -n 2", /can grow but not fall/],
    ["-o notes --resume", /notes, line 1: found "my notes"/],
  ].map(([rest, message]) => assertRefused(`${command} ${rest}`, message, folder)));
  folder.write("gap", saved.split("\n").toSpliced(2, 1).join("\n"));
  await assertRefused(`${command} -o gap --resume`, /line 3: found game 2, where game 1/, folder);
  folder.write("a/step.ts", "export default 2;");
  await assertRefused(`${command} -o run --resume`, /the code of bot has changed/, folder);
  assert.deepEqual([folder.read("run"), folder.read("notes")], [saved, "my notes\n"]);
});
