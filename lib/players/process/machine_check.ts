/**
 * A bot that dies because the machine ran short looks like one that crashed. So before a fault
 * counts, the machine is checked.
 */

import { ResourceError, shortageOf } from "../../core/resource_error.ts";

/** More than a JVM or Deno needs to start, as threads count against the same limit. */
const SPARE_PROCESSES = 32;
const NEST_PROCESSES = `f() { [ $1 = 0 ] || (f $(($1 - 1)); exit $?); }; f ${SPARE_PROCESSES}`;
/** A bot that crashes in every game should not cost a check in every game. */
const CHECK_HOLDS_MS = 1000;

let checkedAt = -Infinity;
let knownMemoryKills: number | undefined;

function shell(script: string): Deno.CommandOutput {
  try {
    return new Deno.Command("/bin/sh", { args: ["-c", script], stderr: "null" }).outputSync();
  } catch (error) {
    throw shortageOf(error) ?? error;
  }
}

/** How many processes Linux has killed for lack of memory. */
function memoryKills(): number {
  if (Deno.build.os !== "linux") return 0;
  const counters = new TextDecoder().decode(shell("exec cat /proc/vmstat").stdout);
  return Number(/^oom_kill (\d+)/m.exec(counters)?.[1] ?? 0);
}

/** Call before starting a process, so that `checkMachine` can tell what has happened since. */
export function noteMemoryKills(): void {
  knownMemoryKills ??= memoryKills();
}

/** Throws a ResourceError if the machine may be why a process failed. */
export function checkMachine(wasKilled = false): void {
  if (Deno.build.os === "windows") return;
  if (wasKilled) {
    const before = knownMemoryKills;
    knownMemoryKills = memoryKills();
    if (knownMemoryKills > (before ?? Infinity)) throw new ResourceError("memory");
  }
  if (performance.now() - checkedAt < CHECK_HOLDS_MS) return;
  if (!shell(NEST_PROCESSES).success) throw new ResourceError("processes");
  checkedAt = performance.now();
}
