import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { ROOT, runProgram } from "../support/cli.ts";

Deno.test("scripts and bots written for each release still pass the type check", async () => {
  const files = globSync("tests/releases/*/*/*.ts", { cwd: ROOT });
  assert.ok(files.length > 0);
  const { code, err } = await runProgram([Deno.execPath(), "check", "--frozen", ...files]);
  assert.equal(code, 0, err);
});
