import assert from "node:assert/strict";
import { folderWith, HANPAN, output, ROOT, runProgram } from "../support/cli.ts";

Deno.test("the Python and C++ example bots pass check", async () => {
  using folder = folderWith();
  const examples = `${ROOT}/bots/examples`;
  const built = await runProgram([
    "g++",
    "-Wall",
    "-Werror",
    "-o",
    "bot31",
    `${examples}/thirty_one.cpp`,
  ], folder);
  assert.equal(built.code, 0, built.err);
  const bots = ["exec:./bot31", `exec:python3 "${examples}/thirty_one.py"`];
  assert.match(await output(["check", "31", ...bots], folder), /2 of 2 bots passed/);
  assert.match(
    await output(["check", "omok", `exec:python3 "${examples}/omok.py"`]),
    /1 of 1 bot passed/,
  );
});

Deno.test("the GNU parallel recipe gives the report of an unsharded run", async () => {
  using folder = folderWith({
    "bin/hanpan": `#!/bin/sh\nexec ${HANPAN.map((word) => `'${word}'`).join(" ")} "$@"\n`,
  });
  Deno.chmodSync(`${folder.cwd}/bin/hanpan`, 0o755);
  const env = { PATH: `${folder.cwd}/bin:${Deno.env.get("PATH")}` };
  const recipe = ["sh", `${ROOT}/fixtures/tournaments/parallel.sh`, "greedy", "random"];
  const { code, out, err } = await runProgram(recipe, { ...folder, env });
  assert.equal(code, 0, err);
  await output("tournament omok new=greedy old=random --games 400 --seed 7 -o whole.jsonl", folder);
  assert.equal(out, await output("report whole.jsonl --gate stronger", folder));
});

Deno.test("the GitHub Actions example passes actionlint", async () => {
  const { code, out } = await runProgram(["actionlint", "fixtures/tournaments/github-matrix.yml"]);
  assert.deepEqual({ code, out }, { code: 0, out: "" });
});
