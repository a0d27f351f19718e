import { cpSync, existsSync } from "node:fs";
import { folderWith, ROOT, runProgram } from "../support/cli.ts";

export const RELEASES = `${ROOT}/tests/releases`;

export function foldersIn(path: string): string[] {
  return [...Deno.readDirSync(path)].filter((entry) => entry.isDirectory).map(({ name }) => name);
}

/** The folders of a release that hold a `script.sh`. */
export function scriptsOf(release: string): string[] {
  return foldersIn(`${RELEASES}/${release}`)
    .filter((name) => existsSync(`${RELEASES}/${release}/${name}/script.sh`));
}

/** Runs each line of a shell script in `cwd`, with `hanpan` meaning the checkout at `root`. */
export async function runLines(script: string, cwd: string, root: string) {
  const commands = `deno() { "$DENO" "$@"; }
    hanpan() { deno run -A -c "$HANPAN/deno.json" "$HANPAN/main.ts" "$@"; }`;
  const env = { DENO: Deno.execPath(), HANPAN: root };
  const steps = [];
  for (const command of Deno.readTextFileSync(`${cwd}/${script}`).match(/^[^#\n].*/gm)!) {
    const step = await runProgram(["sh", "-c", `${commands}\n${command}`], { cwd, env });
    steps.push({ command, ...step });
  }
  return steps;
}

/** Runs one of a release's scripts on a copy of the release's files. */
export async function runScript(release: string, name: string, root = ROOT) {
  using folder = folderWith();
  cpSync(`${RELEASES}/${release}`, folder.cwd, { recursive: true });
  return await runLines("script.sh", `${folder.cwd}/${name}`, root);
}
