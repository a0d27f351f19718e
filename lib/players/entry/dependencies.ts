/**
 * Finds the files that a bot uses beyond those of its `hash`, from the names in its code. A name
 * that the bot works out as it runs cannot be seen here: `filesInReach` is for those.
 */

import { dirname, join, resolve } from "node:path";
import { isFile, isFolder } from "../../text/file_problem.ts";
import { isInside } from "../module/module_graph.ts";

const CODE_FILE = /\.(py|class|jar|[cm]?[jt]s|rb|pl|pm|lua|php|sh|so|dll|dylib|wasm)$/i;
const READS_FILES = /\bDeno\b|\bfs\b|\bfetch\b|\bimport\s*\(|\bWorker\b|\brequire\b/;
const SKIPPED_FOLDER = /^\.|^(node_modules|__pycache__|venv)$/;
const MAX_ENTRIES_SEARCHED = 5000;

export function isCodeFile(path: string): boolean {
  return CODE_FILE.test(path);
}

/** The files in `root` and below it, nearest first, in the same order on every machine. */
export function filesInReach(root: string): string[] {
  const [folders, files] = [[root], [] as string[]];
  for (const folder of folders) {
    if (folders.length + files.length > MAX_ENTRIES_SEARCHED) break;
    try {
      const entries = [...Deno.readDirSync(folder)].sort((a, b) => a.name < b.name ? -1 : 1);
      for (const { name, isDirectory, isFile } of entries) {
        if (isFile) files.push(join(folder, name));
        else if (isDirectory && !SKIPPED_FOLDER.test(name)) folders.push(join(folder, name));
      }
    } catch {
      // A folder that hanpan cannot list is closed to the bot too.
    }
  }
  return files;
}

/** The text in a source's quotes, up to the first `${` of a template. */
function quotedNames(source: string): string[] {
  return [...source.matchAll(/["'`]([^"'`\n$]{1,200})(?=["'`$])/g)].map(([, name]) => name);
}

/** Undefined if the module's code has no way to read a file. */
export function moduleData(
  imports: readonly string[],
  options: readonly unknown[],
  root: string,
): string[] | undefined {
  const sources = imports.filter((path) => isInside(path, root) && isCodeFile(path))
    .map((path) => ({ path, text: Deno.readTextFileSync(path) }));
  if (!sources.some(({ text }) => READS_FILES.test(text))) return undefined;
  const named = sources.flatMap(({ path, text }) =>
    [...quotedNames(text), ...options.map(String)].flatMap((name) =>
      [dirname(path), root, "."].map((start) => resolve(start, name))
    )
  );
  // A folder that holds the bot itself also holds its author's run files and notes.
  const files = [...new Set(named)]
    .filter((path) => isInside(path, root) && !isInside(imports[0], path))
    .flatMap((path) => isFile(path) ? [path] : filesInReach(path));
  return [...new Set(files)].filter((path) => !imports.includes(path));
}

/** The files beside a script that it imports or names, as far as they are code. */
function scriptImports(script: string): string[] {
  const text = Deno.readTextFileSync(script), folder = dirname(script);
  const pythonModules = [...text.matchAll(/^[ \t]*(?:from +(\S+) +)?import +([\w., ]+)/gm)]
    .flatMap(([, from = "", names]) => [from, ...names.split(/[, ]+/)])
    .map((name) => name.split(".").find(Boolean) ?? "");
  const names = script.endsWith(".py")
    ? pythonModules.filter(Boolean).flatMap((name) => [name, `${name}.py`])
    : quotedNames(text).filter((name) => /\w/.test(name)).flatMap((name) => [name, `${name}.js`]);
  return names.map((name) => join(folder, name)).filter((path) => isInside(path, folder))
    .flatMap((path) => isFolder(path) ? filesInReach(path) : isFile(path) ? [path] : [])
    .filter(isCodeFile);
}

/**
 * The code that a command reaches through a folder, a class path or a script's imports. Other
 * files are left out, as a program may write them itself.
 */
export function programCode(
  words: readonly string[],
  files: readonly string[],
  folder = ".",
): string[] {
  const places = words.slice(1).flatMap((word) => word.split(/[=;]|(?<=..):/))
    .map((part) => part.replace(/\*$/, "")).filter((part) => part !== "")
    .map((part) => resolve(folder, part));
  const isJavaHere = places.some((path) => isFile(`${path}.class`));
  const code = new Set([
    ...files.map((path) => resolve(path)),
    ...places.flatMap((path) => [path, `${path}.py`]).filter(isFile).filter(isCodeFile),
    ...[...places, ...isJavaHere ? [resolve(folder)] : []].filter(isFolder).flatMap((path) => {
      // The current folder is often a class path, and seldom all one bot's sources.
      const wanted = path === resolve(folder) ? /\.class$/ : CODE_FILE;
      return filesInReach(path).filter((file) => wanted.test(file));
    }),
  ]);
  for (const path of code) {
    if (!/\.(py|[cm]?[jt]s|rb|pl|lua|php|sh)$/i.test(path)) continue;
    for (const imported of scriptImports(path)) code.add(imported);
  }
  return [...code].slice(new Set(files.map((path) => resolve(path))).size);
}
