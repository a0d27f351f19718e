import { basename, dirname, join, resolve } from "node:path";
import { isFile, isFolder } from "../../text/file_problem.ts";
import type { Launch } from "../process/bot_process.ts";
import { cannotRun } from "../process/crash_reason.ts";
import { type Builder, RUN_TMP_MIB } from "./builder.ts";
import { languageOf } from "./languages.ts";
import { Snapshot } from "./snapshot.ts";

/** The files that a script names, as its snapshot would hold them. */
function namedBy(script: string, builder: Builder): string[] {
  const root = Deno.realPathSync(dirname(script)), name = basename(script);
  const isForeign = (path: string): boolean => path !== name && builder.isEntered(join(root, path));
  const snapshot = new Snapshot({ root, folder: ".", isForeign, listings: builder.listings });
  snapshot.addFile(name, script);
  snapshot.addNamed();
  return [...snapshot.files.keys()].map((path) => join(dirname(script), path));
}

/**
 * Contains a command that the user wrote, where it stands. It sees the paths in `own`, the folders
 * that its words name, and what its scripts name. Of `reached` it sees all that is no other bot's.
 */
export async function containCommand(
  builder: Builder,
  launch: Launch & { readonly folder: string },
  own: readonly string[],
  reached: readonly string[],
): Promise<Launch> {
  const { words: [program, ...args], folder } = launch;
  const container = (await builder.container())!;
  const isPath = /[/\\]/.test(program);
  const isLocal = isPath && basename(dirname(program)) !== "bin";
  const tool = isLocal
    ? undefined
    : await builder.tools.find(isPath ? resolve(folder, program) : program);
  if (isLocal ? !isFile(resolve(folder, program)) : !tool) {
    throw cannotRun(program, folder, "ENOENT");
  }
  const paths = new Set([
    ...args.map((word) => resolve(folder, word)).filter((path, index) =>
      args[index] && isFolder(path)
    ),
    ...own.map((path) => resolve(path)),
    ...own.filter((path) => isFile(path) && languageOf(path)).flatMap((path) =>
      namedBy(path, builder)
    ),
    ...reached.filter((path) => !builder.isEntered(Deno.realPathSync(path))),
  ]);
  const shown = [...paths].filter((path) => path !== resolve(folder, program) || isLocal).sort();
  return container.contain({ ...launch, words: [tool?.path ?? program, ...args], env: tool?.env }, {
    tools: tool ? [tool] : [],
    mounts: shown.map((path) => ({ from: path, to: path })),
    folder,
    tmpMib: RUN_TMP_MIB,
    hidden: folder,
  });
}
