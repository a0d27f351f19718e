import assert from "node:assert/strict";
import { HANPAN } from "../support/cli.ts";
import { BARE_HEADER, duel, jsonLines } from "./support.ts";

const [HEADER, FIRST, SECOND] = [BARE_HEADER, ...duel("WL")].map((line) => jsonLines(line));
const MIB = 2 ** 20;

// The start, what then repeats for ever, the message, and the MiB by which it must have come.
const INPUTS = [
  ["", "1\n", /line 1: found "1", where a run file's header/, 1],
  ["", "\n", /begins with over 100,000 blank/, 1],
  ["", "x", /line 1: the line is longer than the limit/, 20],
  ["", "{}\n", /line 1: found "{}"/, 1],
  ["", HEADER, /limit of 2,048 files/, 1],
  [HEADER + FIRST, "1\n", /line 3: found "1", where a game/, 1],
  [HEADER + FIRST + SECOND, "\n", /in a row hold no new game/, 1],
  [HEADER, FIRST, /in a row hold no new game/, 20],
  [HEADER, SECOND + FIRST, /limit of 2,048 files/, 2],
  ["first,second,score\n", "a,b,1\n", /larger than the limit of 64 MiB/, 66],
] as const;

Deno.test("endless input to report is refused as soon as it is known to be bad", async () => {
  for (const [start, repeated, message, mostMib] of INPUTS) {
    const child = new Deno.Command(HANPAN[0], {
      args: [...HANPAN.slice(1), "report", "-"],
      stdin: "piped",
      stderr: "piped",
    }).spawn();
    const [input, encoder] = [child.stdin.getWriter(), new TextEncoder()];
    const chunk = encoder.encode(repeated.repeat(Math.ceil(65_536 / repeated.length)));
    let isRefused = false;
    try {
      await input.write(encoder.encode(start));
      for (let sent = 0; sent < mostMib * MIB; sent += chunk.length) await input.write(chunk);
      await input.close();
    } catch {
      isRefused = true;
    }
    assert.match(await new Response(child.stderr).text(), message);
    assert.deepEqual([(await child.status).code, isRefused], [2, true], String(message));
  }
});
