import { isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Fault } from "../../core/fault.ts";
import { shortageOf } from "../../core/resource_error.ts";
import { ownPath } from "../../core/root.ts";
import { quote } from "../../core/wording.ts";
import { checkMachine } from "../process/machine_check.ts";

/** The part of `deno info --json` that is used here. */
interface Graph {
  readonly modules: readonly {
    readonly specifier: string;
    readonly error?: string;
    readonly dependencies?: readonly {
      readonly specifier: string;
      /** Absent for an import of types alone, which never runs. */
      readonly code?: { readonly specifier?: string };
    }[];
  }[];
}

export interface Imports {
  /** The real paths of the module and every local file it imports, the module first. */
  readonly files: readonly string[];
  /** Imports of anything but files, `node:` modules and `"hanpan"`. */
  readonly foreign: readonly string[];
  readonly usesLibrary: boolean;
}

const GRAPH_MS = 30_000;
const MAX_ENTRIES_SEARCHED = 5000;

export function isInside(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps !== ".." && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

function realPathOf(path: string): string | undefined {
  try {
    return Deno.realPathSync(path);
  } catch {
    return undefined;
  }
}

/** What a module imports, found without running it or fetching anything. */
export async function importsOf(path: string): Promise<Imports> {
  const url = pathToFileURL(path).href;
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["info", "--json", "--no-config", "--no-lock", "--no-remote", "--no-npm", url],
    env: { NO_COLOR: "1", DENO_NO_PACKAGE_JSON: "1" },
    signal: AbortSignal.timeout(GRAPH_MS),
  }).output();
  const decoder = new TextDecoder();
  if (!success) {
    checkMachine();
    const problem = decoder.decode(stderr);
    throw shortageOf(problem) ?? new Fault("crash", problem.split("\n")[0]);
  }
  const graph: Graph = JSON.parse(decoder.decode(stdout));
  const modules = new Map(graph.modules.map((module) => [module.specifier, module]));
  const [reached, foreign] = [new Set([url]), new Set<string>()];
  for (const specifier of reached) {
    for (const { specifier: written, code } of modules.get(specifier)?.dependencies ?? []) {
      if (!code || code.specifier?.startsWith("node:")) continue;
      if (/^(file|data):/.test(code.specifier ?? "")) reached.add(code.specifier!);
      else foreign.add(written);
    }
  }
  const usesLibrary = foreign.delete("hanpan");
  // A file that is missing fails the import itself, with Deno's own words.
  const files = [...reached].filter((specifier) => specifier.startsWith("file:"))
    .flatMap((specifier) => realPathOf(fileURLToPath(specifier)) ?? []);
  return { files, foreign: [...foreign], usesLibrary };
}

const OWN_FOLDERS = ["lib", "bots"].map(ownPath);

/** Throws a Fault if a module imports from anywhere but `root` and hanpan's library. */
export function checkImports({ files, foreign }: Imports, root: string): void {
  const outside = files.find((file) => ![root, ...OWN_FOLDERS].some((own) => isInside(file, own)));
  if (outside !== undefined) {
    const path = quote(relative(root, outside));
    throw new Fault("protocol", `needs ${path}, outside its folder. --bot-root widens that`);
  }
  if (foreign.length > 0) {
    const allowed = `only files in its folder, modules such as "node:fs", and "hanpan"`;
    throw new Fault("protocol", `imports ${quote(foreign[0])}, but the sandbox allows ${allowed}`);
  }
}

/** Links in `root` that lead out of it, nearest first. Deno's read permission would follow them. */
export function linksOutOf(root: string): string[] {
  const [folders, links] = [[root], [] as string[]];
  let searched = 0;
  for (const folder of folders) {
    try {
      for (const entry of Deno.readDirSync(folder)) {
        if (++searched > MAX_ENTRIES_SEARCHED) return links;
        const path = join(folder, entry.name);
        if (entry.isDirectory) folders.push(path);
        if (entry.isSymlink && !isInside(realPathOf(path) ?? root, root)) links.push(path);
      }
    } catch {
      // A folder that hanpan cannot list is closed to the bot too.
    }
  }
  return links;
}
