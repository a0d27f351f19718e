/** Words for bubblewrap, which does all the containing. */

import { delimiter, dirname } from "node:path";
import { MIB } from "../../text/read_file.ts";
import { findOnPath } from "../process/find_executable.ts";
import { isInside } from "../module/module_graph.ts";
import type { Launch } from "../process/bot_process.ts";
import { checkMachine } from "../process/machine_check.ts";
import { runTool } from "./run_tool.ts";
import type { Tool } from "./tools.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What programs need from /etc in order to start. */
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
const SHARED_MEMORY_MIB = 16;
const TRIAL_MS = 20_000;

const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--clearenv"];
/** Without these a program could mount a larger /tmp for itself. Not every system can grant them. */
const NO_NESTING = ["--unshare-user", "--disable-userns"];

export interface Mount {
  readonly from: string;
  readonly to: string;
  readonly isWritable?: boolean;
}

/** All that a contained command sees, besides the system's programs. */
export interface Contents {
  readonly tools: readonly Tool[];
  readonly mounts: readonly Mount[];
  /** Its working folder, inside. */
  readonly folder: string;
  /** The size of its /tmp, which is the only place that it can write. */
  readonly tmpMib: number;
  /** A folder of users' code. It is covered up if it lies among the system's, as in /usr/src. */
  readonly hidden?: string;
}

function systemMount(path: string): string[] {
  try {
    const isLink = Deno.lstatSync(path).isSymlink && !path.startsWith("/etc/");
    return isLink ? ["--symlink", Deno.readLinkSync(path), path] : ["--ro-bind-try", path, path];
  } catch {
    return [];
  }
}

function tmpfs(path: string, mib: number): string[] {
  return ["--size", String(mib * MIB), "--tmpfs", path];
}

function isSystem(path: string): boolean {
  return SYSTEM.some((folder) => isInside(path, folder));
}

export class Container {
  readonly #words: readonly string[];

  private constructor(words: readonly string[]) {
    this.#words = words;
  }

  /** Tries bubblewrap, which may be installed and still be unable to start. Text says why not. */
  static async open(): Promise<Container | string> {
    if (Deno.build.os !== "linux") return "bubblewrap runs only on Linux";
    const bwrap = findOnPath("bwrap");
    if (!bwrap) return "bubblewrap is not installed (on Debian: sudo apt install bubblewrap)";
    const settings = [...Deno.readDirSync("/etc")].filter(({ name }) => SYSTEM_SETTINGS.test(name));
    const system = [...SYSTEM, ...settings.map(({ name }) => `/etc/${name}`)].flatMap(systemMount);
    let complaint = "";
    for (const extra of [NO_NESTING, []]) {
      const container = new Container([bwrap, ...ISOLATION, ...extra, ...system]);
      const trial = container.contain(
        { words: ["/bin/sh", "-c", ":"], memoryMib: 1024 },
        { tools: [], mounts: [], folder: "/", tmpMib: 1 },
      );
      const { code, output } = await runTool(trial, TRIAL_MS);
      if (code === 0) return container;
      complaint = output.trim().split("\n")[0] || `exit code ${code}`;
    }
    // A passing shortage must not take the sandbox away.
    checkMachine();
    return `bubblewrap cannot start here (${complaint})`;
  }

  /** The same command, contained. Of the environment it gets only what `launch` sets. */
  contain(launch: Launch, { tools, mounts, folder, tmpMib, hidden }: Contents): Launch {
    const parts = new Set(tools.flatMap(({ parts }) => parts).filter((part) => !isSystem(part)));
    const toolFolders = tools.map(({ path }) => dirname(path));
    const path = [...new Set(toolFolders).difference(new Set(SYSTEM_PATH)), ...SYSTEM_PATH];
    const env = {
      HOME: "/tmp",
      LANG: "C.UTF-8",
      ...launch.env,
      PATH: path.join(delimiter),
    };
    const covers = hidden !== undefined && /^\/usr\/.+\/./.test(hidden) &&
      !tools.some(({ path }) => isInside(path, hidden));
    const words = [
      ...this.#words,
      ...["--proc", "/proc", "--dev", "/dev"],
      ...tmpfs("/dev/shm", SHARED_MEMORY_MIB),
      ...tmpfs("/tmp", tmpMib),
      ...covers ? tmpfs(hidden, 1) : [],
      ...[...parts].flatMap((part) => ["--ro-bind-try", part, part]),
      ...mounts.flatMap((
        { from, to, isWritable },
      ) => [isWritable ? "--bind" : "--ro-bind", from, to]),
      ...["--dir", folder, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder],
      ...Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
      "--",
      ...launch.words,
    ];
    return { words, memoryMib: launch.memoryMib, isContained: true };
  }
}
