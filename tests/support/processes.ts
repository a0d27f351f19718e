import assert from "node:assert/strict";
import { HANPAN } from "./cli.ts";

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Polls until `holds` is true. An error counts as not yet. */
export async function until(holds: () => boolean, what: string) {
  for (let tries = 0; tries < 3000; tries++, await sleep(10)) {
    try {
      if (holds()) return;
    } catch {
      // Not yet.
    }
  }
  assert.fail(`Gave up waiting for ${what}`);
}

/** A process that has died but has not been reaped does not count. */
export function isAlive(pid: number) {
  try {
    if (Deno.build.os === "linux") return !/\) Z /.test(Deno.readTextFileSync(`/proc/${pid}/stat`));
    Deno.kill(pid, "SIGCONT");
    return true;
  } catch {
    return false;
  }
}

/** Starts the real command line, to be signalled. */
export function startHanpan(args: string[], cwd: string) {
  const options = { cwd, stdin: "null", stdout: "null", stderr: "null" } as const;
  return new Deno.Command(HANPAN[0], { args: [...HANPAN.slice(1), ...args], ...options }).spawn();
}
