import assert from "node:assert/strict";
import { folderWith, hanpan, output, parseLines, ROOT } from "../support/cli.ts";
import { isAlive, startHanpan, until } from "../support/processes.ts";

function fakes() {
  const folder = folderWith();
  const pids = () =>
    [...Deno.readDirSync(folder.cwd)].map(({ name }) => Number(name)).filter(Boolean);
  const script = `${ROOT}/tests/support/fake_engine.ts`;
  return {
    ...folder,
    pids,
    bot: (quirk) => `${quirk}=exec:"${Deno.execPath()}" run -A --no-config "${script}" ${quirk} .`,
    assertAllGone: () => until(() => !pids().some(isAlive), "every process to end"),
  };
}

const SMALL = ["--size", "7", "--seed", "1", "-o", "-"];
const HASTY = ["--move-time", "300"];

for (
  const [quirk, reason, detail, flags = []] of [
    ["crash", "crash", /exited with code 3: fatal: lost my marbles/],
    ["killed", "crash", /killed by SIGKILL/],
    ["hang", "timeout", /no move within 300 ms, in answer to BOARD$/, HASTY],
    ["loop", "timeout", /used up its 300 ms for the game/, ["--game-time", "300"]],
    ["closes-output", "timeout", /no move/, HASTY],
    ["leaves-child", "timeout", /no move/, HASTY],
    ["memory", "crash", /more than its 256 MiB/, ["--memory", "256"]],
    ["flood", "protocol", /flooded/],
    ["endless-line", "protocol", /flooded/],
    ["stderr-flood", "protocol", /flooded/],
    ["garbage", "protocol", /answered "\\x1b\[31mwhat\?"/, ["--move-time", "1000"]],
    ["occupied", "illegal", /that point is taken/],
    ["wraps", "illegal", /"258,0": the board runs from 0,0 to 6,6/],
    ["negative", "illegal", /"-1,-1"/],
  ]
) {
  Deno.test(`an engine's "${quirk}" loses each game by ${reason}, and leaves no process`, async () => {
    using fake = fakes();
    const args = [
      "tournament",
      "omok",
      "random",
      fake.bot(quirk),
      "-n",
      "4",
      "-j",
      "2",
      ...SMALL,
      ...flags,
    ];
    const [, ...games] = parseLines(await output(args, fake));
    assert.deepEqual(
      games.map((game) => [game.reason, game.players[game.at_fault], game.scores[game.at_fault]]),
      Array(4).fill([reason, quirk, 0]),
    );
    assert.match(games[3].detail, detail);
    await fake.assertAllGone();
  });
}

Deno.test("what real engines do is tolerated, and changes no game", async () => {
  using fake = fakes();
  const quirks = [
    "none",
    "chatty",
    "suggests",
    "bare-cr",
    "lower-case",
    "no-about",
    "ignores-end",
    "no-restart",
    "deaf-to-restart",
    "one-game",
    "holds-error-and-plays",
  ];
  const args = [
    "tournament",
    "omok",
    "greedy",
    ...quirks.map(fake.bot),
    "--gauntlet",
    "-n",
    "4",
    "-j",
    "1",
  ];
  const [, ...games] = parseLines(await output([...args, ...SMALL], fake));
  assert.deepEqual([...new Set(games.map(({ reason }) => reason))], ["five"]);
  for (const { moves, opening, players } of games) {
    moves.forEach((move, turn) => {
      if (turn < opening || players[turn % 2] === "greedy") return;
      const points = Array.from(
        { length: 49 },
        (_, i) => "abcdefg"[i % 7] + (Math.floor(i / 7) + 1),
      );
      assert.equal(move, points.find((point) => !moves.slice(0, turn).includes(point)));
    });
  }
  await fake.assertAllGone();
});

Deno.test("a process is kept between games, unless --fresh", async () => {
  for (const [flags, starts] of [[[], 2], [["--fresh"], 5]]) {
    using fake = fakes();
    await output(
      ["simulate", "omok", fake.bot("none"), "random", "-n", "4", "-j", "1", ...flags],
      fake,
    );
    // One start is the trial before play.
    assert.equal(fake.pids().length, starts);
  }
});

Deno.test("bots that cannot start are all listed before any game, or skipped on request", async () => {
  using fake = fakes();
  const bots = ["random", "greedy", ...["refuses", "no-rules"].map(fake.bot), "exec:./absent"];
  const args = ["tournament", "omok", ...bots, "-n", "2", "-o", "run", "--format", "json"];
  const { code, err } = await hanpan(args, fake);
  assert.equal(code, 2);
  assert.match(err, /3 bots.*\n.*unsupported size.*\n.*unknown rule.*\n.*no such program/);
  assert.throws(() => fake.read("run"), Deno.errors.NotFound);
  const report = JSON.parse(await output([...args, "--skip-broken"], fake));
  assert.deepEqual([report.games, report.skipped.map(({ name }) => name)], [2, [
    "refuses",
    "no-rules",
    "absent",
  ]]);
  assert.equal(
    (await hanpan([...args, "--skip-broken", "--force", "--fail-on-fault"], fake)).code,
    1,
  );

  const mute = await hanpan(["simulate", "omok", fake.bot("mute"), "--startup-time", "300"], fake);
  assert.match(mute.err, /no answer to START 15 within 300 ms/);
  const korean = await hanpan(["simulate", "omok", fake.bot("none"), "--rule", "korean"], fake);
  assert.match(korean.err, /no value for the korean rule/);
  assert.deepEqual([mute.code, korean.code], [2, 2]);
  await fake.assertAllGone();
});

for (
  const [signal, code, jobs] of [["SIGINT", 130, "2"], ["SIGTERM", 143, "1"], ["SIGKILL", 137, "2"]]
) {
  Deno.test(`${signal} leaves no process behind, and records no fault of its own making`, async () => {
    using fake = fakes();
    const args = [
      "tournament",
      "omok",
      fake.bot("leaves-child"),
      "random",
      "-j",
      jobs,
      "-o",
      "run",
    ];
    const child = startHanpan(args, fake.cwd);
    await until(
      () => fake.pids().length === 1 + 2 * Number(jobs),
      "the engines and their children",
    );
    child.kill(signal);
    assert.equal((await child.status).code, code);
    await fake.assertAllGone();
    assert.equal(parseLines(fake.read("run")).length, 1);
  });
}

Deno.test("the manager sends the rule, the clocks and the position as the protocol has them", async () => {
  using fake = fakes();
  fake.write("book", "h8i8j8");
  const limits = [
    "--move-time",
    "4000",
    "--game-time",
    "60000",
    "--nodes",
    "77",
    "--rule",
    "renju",
  ];
  await output([
    "tournament",
    "omok",
    "greedy",
    fake.bot("none"),
    "-n",
    "2",
    "--openings",
    "book",
    "--log",
    "logs",
    ...limits,
  ], fake);
  const sent = fake.read("logs/game-000000.log").match(/(?<=^none > ).*/gm);
  assert.deepEqual(sent.slice(0, 11), [
    "START 15",
    "INFO rule 4",
    "INFO timeout_turn 4000",
    "INFO timeout_match 60000",
    "INFO max_node 77",
    "INFO time_left 60000",
    "BOARD",
    "7,7,2",
    "8,7,1",
    "9,7,2",
    "DONE",
  ]);
  assert.match(sent.slice(11, 13).join(), /^INFO time_left 5\d{4},TURN \d+,\d+$/);
});

const LINE_BOT =
  `while read name rest; do case $name in hanpan) echo ready;; go) echo "# hmm"; echo $1;; esac; done`;

Deno.test("the line protocol carries its version, the seed, the settings and the position", async () => {
  using folder = folderWith({ "bot.sh": LINE_BOT });
  await output([
    "simulate",
    "31",
    "script:moves=3",
    "exec:sh bot.sh 2",
    "--nodes",
    "5",
    "--log",
    ".",
  ], folder);
  assert.match(
    folder.read("game-000000.log").match(/(?<=^bot > ).*/gm).join("|"),
    /^hanpan 1 31\|seat 1\|seats 2\|seed \d+\|target 31\|max_step 3\|last_wins 0\|history 3\|count 3\|legal 1 2 3\|nodes 5\|go$/,
  );
  for (const [answer, reason] of [["1", "target"], ["4", "illegal"], ["two", "protocol"]]) {
    const args = [
      "simulate",
      "31",
      `exec:sh bot.sh ${answer}`,
      "random",
      "-n",
      "2",
      "--format",
      "jsonl",
    ];
    assert.equal(parseLines(await output(args, folder))[2].reason, reason);
  }
});

Deno.test("a spare answer is a fault, not the next move", async () => {
  using folder = folderWith({ "bot.sh": LINE_BOT.replace("echo $1", "printf '1\\n2\\n'") });
  assert.match(
    await output(["simulate", "31", "exec:sh bot.sh", "random"], folder),
    /wrote "2" unasked/,
  );
});

Deno.test("a program that exists but cannot be run says why", async () => {
  using folder = folderWith({ "bot.sh": "#!/bin/sh\r\n", "plain": "" });
  Deno.chmodSync(`${folder.cwd}/bot.sh`, 0o755);
  const { err } = await hanpan("simulate 31 exec:./bot.sh exec:bot.sh exec:./plain", folder);
  assert.match(err, /Windows CR\n.*write .\/bot.sh.*\n.*not executable/);
});

Deno.test("an ERROR that is held until the first move refuses the game, before any is played", async () => {
  using fake = fakes();
  const bots = ["holds-error", "holds-other-error", "holds-error-and-plays"].map(fake.bot);
  const args = ["tournament", "omok", "random", ...bots, "--startup-time", "3000"];
  const [renju, freestyle] = await Promise.all([
    hanpan([...args, "--rule", "renju"], fake),
    hanpan(args.toSpliced(4, 2), fake),
  ]);
  assert.deepEqual([renju.code, freestyle.code], [2, 2]);
  assert.equal(renju.err.match(/refused INFO rule 4: "ERROR/g).length, 3);
  assert.match(freestyle.err, /refused INFO rule 0: "ERROR unsupported rule"/);
});

Deno.test("an engine is sent the platform's line end, unless it is set or the engine needs CR LF", async () => {
  using fake = fakes();
  fake.write(
    "echo.sh",
    `read line; case $line in *5) echo "ERROR bare";; *) echo "ERROR with CR";; esac`,
  );
  fake.write(
    "crlf.toml",
    `game = "omok"\nbots = ["random", { bot = "exec:sh echo.sh", line-end = "crlf" }]`,
  );
  const [plain, set, needed] = await Promise.all([
    hanpan(["simulate", "omok", "exec:sh echo.sh"], fake),
    hanpan("tournament --config crlf.toml", fake),
    output(["simulate", "omok", fake.bot("needs-cr"), "greedy", "--startup-time", "3000"], fake),
  ]);
  assert.match(plain.err, /ERROR bare/);
  assert.match(set.err, /ERROR with CR/);
  assert.match(needed, /five in a row/);
});
