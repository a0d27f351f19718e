import { createHash } from "node:crypto";
import { delimiter, dirname, join } from "node:path";
import { Fault } from "../../core/fault.ts";
import { fileProblem, isFile } from "../../text/file_problem.ts";
import { shortageOf } from "../../core/resource_error.ts";
import { listed } from "../../core/wording.ts";
import { endWatch } from "../process/children.ts";
import type { Entrant } from "./entrant.ts";
import { checkImports, importsOf, isInside, linksOutOf } from "../module/module_graph.ts";
import { openPlayer } from "../open_player.ts";
import type { Log, RunContext } from "../player.ts";

export interface AdmissionOptions extends RunContext {
  /** The folder that every module may read, in place of its own. */
  readonly botRoot?: string;
  readonly logFor?: (name: string) => Log;
}

export interface Admission {
  /** Those that can play, with their hashes. */
  readonly entrants: readonly Entrant[];
  readonly broken: readonly { readonly name: string; readonly reason: string }[];
  readonly warnings: readonly string[];
}

const AT_ONCE = Math.min(8, navigator.hardwareConcurrency * 2);

/** SHA-256 of one file or, for several, of their hashes in order. */
async function hashOf(files: readonly string[]): Promise<string> {
  const hashes: string[] = [];
  for (const file of files) {
    const hash = createHash("sha256");
    for await (const chunk of (await Deno.open(file)).readable) hash.update(chunk);
    hashes.push(hash.digest("hex"));
  }
  return hashes.length === 1 ? hashes[0] : createHash("sha256").update(hashes.join()).digest("hex");
}

/** An interpreter differs between machines, so a program from the PATH counts only if it is all. */
function codeFiles(files: readonly string[], program: string): readonly string[] {
  if (files.length > 0) return files;
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, program)).filter(isFile).slice(0, 1);
}

function realFolder(path: string): string {
  try {
    Deno.readDirSync(path);
    return Deno.realPathSync(path);
  } catch (error) {
    throw fileProblem(error, "read", path);
  }
}

async function admitOne(entrant: Entrant, options: AdmissionOptions): Promise<Entrant> {
  const { source } = entrant;
  const probe = async (entrant: Entrant): Promise<string | undefined> =>
    (await openPlayer(entrant, { ...options, trust: false })).probe?.(
      options.logFor?.(entrant.name),
    );

  if (source.kind === "exec") {
    const about = await probe(entrant);
    const hash = await hashOf(codeFiles(source.files, source.words[0]));
    return { ...entrant, source: { ...source, about }, hash };
  }
  if (source.kind !== "module") return entrant;
  if (!isFile(source.path)) throw new Fault("crash", `no such file: ${entrant.text}`);
  const imports = await importsOf(source.path);
  const hash = await hashOf(imports.files);
  const root = options.botRoot ?? dirname(source.path);
  if (!options.trust) checkImports(imports, root);
  const sandbox = options.trust ? undefined : { root, denied: linksOutOf(root) };
  const admitted = { ...entrant, source: { ...source, sandbox }, hash };
  await probe(admitted);
  return admitted;
}

function sharedFolderWarnings(entrants: readonly Entrant[]): string[] {
  const modules = entrants.flatMap(({ name, source }) =>
    source.kind === "module" && source.sandbox ? [{ name, ...source, ...source.sandbox }] : []
  );
  const readers = modules.filter(({ path, root }) =>
    modules.some((other) => other.path !== path && isInside(other.path, root))
  );
  if (readers.length === 0) return [];
  return [
    `${listed(readers.map(({ name }) => name))} can read another bot's files, as they share a ` +
    "folder. Give each bot a folder of its own to keep them apart",
  ];
}

/** Checks, hashes and tries each outside bot, so that all that cannot play are known before any game. */
export async function admit(
  entered: readonly Entrant[],
  given: AdmissionOptions,
): Promise<Admission> {
  const options = { ...given, botRoot: given.botRoot && realFolder(given.botRoot) };
  const outcomes: (Entrant | Fault)[] = [];
  const tryOne = async (index: number): Promise<void> => {
    outcomes[index] = await admitOne(entered[index], options).catch((error) => {
      if (error instanceof Fault) return error;
      throw error;
    });
  };
  const queue = entered.keys(), postponed: number[] = [];
  const work = async (): Promise<void> => {
    for (const index of queue) {
      await tryOne(index).catch((error) => {
        if (!shortageOf(error)) throw error;
        postponed.push(index);
      });
    }
  };
  try {
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    // Those that found the machine short get it to themselves.
    for (const index of postponed) await tryOne(index);
  } finally {
    await endWatch();
  }
  const entrants = outcomes.filter((outcome): outcome is Entrant => !(outcome instanceof Fault));
  const broken = outcomes.flatMap((outcome, index) =>
    outcome instanceof Fault ? [{ name: entered[index].name, reason: outcome.message }] : []
  );
  return { entrants, broken, warnings: sharedFolderWarnings(entrants) };
}
