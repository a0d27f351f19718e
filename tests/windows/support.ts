// .ci/windows runs this folder in Deno for Windows, after installing the npm package there.
import { ROOT, runProgram } from "../support/cli.ts";

/** The installed launcher, for a test that must hold its process. */
export const LAUNCHER = [
  "node",
  Deno.build.os === "windows" ? "C:\\npm\\node_modules\\hanpan\\hanpan.cjs" : `${ROOT}/hanpan.cjs`,
];

export function launched(args, options?) {
  return runProgram([...LAUNCHER, ...typeof args === "string" ? args.split(" ") : args], options);
}

/** A bot for 31 on the line protocol, which runs `onGo` and then says one number. */
export function pythonBot(onGo = "pass") {
  return `import os, subprocess, sys, time
for line in sys.stdin:
    if line.startswith("hanpan"): print("ready", flush=True)
    if line.startswith("go"):
        ${onGo}
        print(1, flush=True)
`;
}
