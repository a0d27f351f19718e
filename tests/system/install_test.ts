// Each way of installing, outside the checkout and from an empty module cache.
import assert from "node:assert/strict";
import { setUpCommands } from "../docs/pages.ts";
import { folderWith, output, ROOT, runProgram } from "../support/cli.ts";
import { until } from "../support/processes.ts";

const BOT = `import { seededRng } from "hanpan";
export default ({ seat }) => ({ move: (view) => seededRng(seat, ...view.history).pick(view.legalMoves()) });`;
const TOURNAMENT =
  "tournament omok ./bot.ts ./py ./c/bot.c master:nodes=200 --games 2 --jobs 2 --seed 1 -o -";
const BINGO = "simulate bingo --mode word --category animals --seed 1";

async function run(words, options) {
  const { code, out, err } = await runProgram(words, options);
  assert.equal(code, 0, `${words.join(" ")}: ${err}`);
  return out;
}

/** A repository of the working tree as it is now, committed or not. */
async function repositoryIn(folder) {
  const copy =
    `mkdir "$0" && git ls-files -zco --exclude-standard | tar -c --null -T - | tar -x -C "$0"`;
  await run(["sh", "-c", copy, `${folder}/source`], { cwd: ROOT });
  const commit =
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm source";
  await run(["sh", "-c", commit], { cwd: `${folder}/source` });
  return `${folder}/source`;
}

/** Runs the one command in the docs that starts with `start`. */
function asDocumented(start, options) {
  const commands = setUpCommands().filter((line) => line.startsWith(start));
  assert.equal(commands.length, 1, start);
  return run(["sh", "-c", commands[0]], options);
}

const ROUTES = {
  async "an npm tarball"(source, prefix, options) {
    await asDocumented("npm install", {
      cwd: source,
      env: { ...options.env, npm_config_prefix: prefix },
    });
    Deno.removeSync(source, { recursive: true });
  },
  async "a git URL"(source, prefix, options) {
    await run(["npm", "install", "-g", "--prefix", prefix, `git+file://${source}`], options);
    Deno.removeSync(source, { recursive: true });
  },
  async "deno install"(source, prefix, options) {
    await asDocumented("deno install", {
      cwd: source,
      env: { ...options.env, DENO_INSTALL_ROOT: prefix },
    });
  },
};

for (const [route, install] of Object.entries(ROUTES)) {
  Deno.test(`hanpan installed from ${route} works from any folder`, async () => {
    using home = folderWith({ "my work/bot.ts": BOT });
    const [prefix, cwd] = [`${home.cwd}/prefix`, `${home.cwd}/my work`];
    for (const language of ["python py", "c c"]) {
      await output(`new omok --lang ${language}`, { cwd });
    }
    const paths = Deno.env.get("PATH").split(":");
    const env = {
      DENO_DIR: `${home.cwd}/cache`,
      // The npm routes must work with only Node.
      PATH: (route === "deno install"
        ? [Deno.execPath().replace(/\/[^/]*$/, ""), ...paths]
        : paths.filter((path) =>
          !/node_modules|deno/.test(path)
        )).join(":"),
    };
    await install(await repositoryIn(home.cwd), prefix, { cwd: home.cwd, env });
    const hanpan = (args) => runProgram([`${prefix}/bin/hanpan`, ...args.split(" ")], { cwd, env });

    for (const command of [TOURNAMENT, `${TOURNAMENT} --trust`, BINGO]) {
      const { code, out, err } = await hanpan(command);
      assert.deepEqual({ code, out }, { code: 0, out: await output(command, { cwd }) }, err);
      assert.doesNotMatch(err, /Warning|Download/);
    }
    const { version } = JSON.parse(Deno.readTextFileSync(`${ROOT}/package.json`));
    assert.deepEqual(await hanpan("--version"), { code: 0, out: `${version}\n`, err: "" });
    assert.equal((await hanpan("tournament 31 random perfect --gate stronger")).code, 1);
    const piped = await runProgram([`${prefix}/bin/hanpan`, "magic", "verify", "-"], {
      cwd,
      env,
      stdin: "8 1 6\n3 5 7\n4 9 2\n",
    });
    assert.equal(piped.code, 0, piped.err);

    const args = "tournament 31 random random --games 1000000000 -o run.jsonl".split(" ");
    const child = new Deno.Command(`${prefix}/bin/hanpan`, { args, cwd, env, stderr: "null" })
      .spawn();
    await until(() => Deno.statSync(`${cwd}/run.jsonl`).size > 1000, "games");
    child.kill("SIGTERM");
    assert.equal((await child.status).code, 143);
    assert.deepEqual([...Deno.readDirSync(cwd)].map(({ name }) => name).sort(), [
      "bot.ts",
      "c",
      "py",
      "run.jsonl",
    ]);
  });
}

// A test helper run without the tests' lock adds its packages here, and a sandbox cannot fetch them.
Deno.test("deno.lock holds only the packages that the program imports", async () => {
  const graph = await run([Deno.execPath(), "info", "--json", "--frozen", "main.ts"], {
    cwd: ROOT,
  });
  const { specifiers } = JSON.parse(Deno.readTextFileSync(`${ROOT}/deno.lock`));
  // The import map also names commander, which only its typings import.
  const wanted = graph + Deno.readTextFileSync(`${ROOT}/deno.json`);
  assert.deepEqual(Object.keys(specifiers).filter((name) => !wanted.includes(`"${name}`)), []);
});

Deno.test("the README's first command works in a fresh clone", async () => {
  using home = folderWith();
  const cwd = await repositoryIn(home.cwd);
  assert.match(await asDocumented("npx -y deno@2.9.6 run", { cwd }), /^31, [^]*^omok, /m);
});

Deno.test("the library works in another project's Deno.test, with no leaks", async () => {
  using project = folderWith({
    "deno.json": JSON.stringify({ imports: { hanpan: `${ROOT}/lib/mod.ts` } }),
    "bot.ts": Deno.readTextFileSync(`${ROOT}/bots/examples/thirty_one.ts`),
    "bot_test.ts": `
      import { check, tournament } from "hanpan";
      import bot from "./bot.ts";
      Deno.test({ name: "bot", sanitizeOps: true, sanitizeResources: true }, async () => {
        const { passed } = await check({ game: "31", bots: [bot, "./bot.ts"] });
        const { sprt } = await tournament({ game: "31", bots: ["./bot.ts", "random"], gate: "stronger" });
        if (!passed || sprt?.decision !== "pass") throw new Error("failed");
      });`,
  });
  await run([Deno.execPath(), "test", "-A"], project);
});
