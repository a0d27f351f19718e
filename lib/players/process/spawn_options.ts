import type { SpawnOptionsWithoutStdio } from "node:child_process";
import { ON_WINDOWS } from "../../core/platform.ts";
import type { Launch } from "./bot_process.ts";

/** How to spawn a bot or a compiler so that Ctrl-C reaches only hanpan, which then stops it. */
export function spawnOptions({ words, folder, env }: Launch): SpawnOptionsWithoutStdio {
  return {
    cwd: folder,
    env: { ...Deno.env.toObject(), ...env },
    // A process group of its own or, on Windows, a hidden console of its own.
    detached: !ON_WINDOWS,
    windowsHide: true,
    // cmd.exe has its own rules for quotes, so a command line for it is passed on as written.
    windowsVerbatimArguments: words[0] === "cmd" && words.includes("/s"),
  };
}
