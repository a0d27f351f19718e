import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { DirectPipes } from "../../lib/process/direct_pipes.ts";
import { folderWith, HANPAN, parseLines, runProgram } from "../support/cli.ts";

// This fails if Deno drops the private field that gives a pipe's descriptor.
Deno.test("DirectPipes reaches a child's pipes with no turn of the event loop", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const child = spawn("cat");
  const pipes = DirectPipes.to(child.stdin, child.stdout);
  try {
    let sleeps = 0;
    assert.equal(pipes.read(() => sleeps++), undefined);
    assert.equal(sleeps, 1);
    pipes.write("한판\n");
    let bytes;
    for (let tries = 0; !bytes && tries < 20_000; tries++) bytes = pipes.read(() => {});
    assert.equal(new TextDecoder().decode(bytes), "한판\n");
  } finally {
    pipes?.close();
    child.kill();
    await once(child, "close");
  }
});

Deno.test("programs play the same games with and without the FFI permission", async () => {
  // The long comment is more than one direct read holds, and the bot crashes at 20.
  using folder = folderWith({
    "bot.sh": `while read name value; do case $name in
      hanpan) echo ready;;
      count) count=$value;;
      go) [ $count = 20 ] && exit 3; printf '# %040000d\\n' 0; echo $((count % 2 + 1));;
    esac; done`,
  });
  const play = (...denied) =>
    runProgram([
      ...HANPAN.toSpliced(3, 0, ...denied),
      ...["tournament", "31", "exec:sh bot.sh", "random", "-n", "20", "--seed", "1", "-o", "-"],
    ], folder);
  const [direct, plain] = await Promise.all([play(), play("--deny-ffi")]);
  assert.deepEqual(direct, plain);
  const reasons = new Set(parseLines(direct.out).slice(1).map(({ reason }) => reason));
  assert.ok(reasons.has("target") && reasons.has("crash"));
});
