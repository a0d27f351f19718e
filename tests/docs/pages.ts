// Runs a page's examples in order, in an empty folder. A `console` block must print what it shows,
// and `deno task golden` rewrites that.
// A block that starts with a file's name in a comment is saved as that file first.
import assert from "node:assert/strict";
import { folderWith, HANPAN, ROOT, runProgram } from "../support/cli.ts";

export const PAGES = [
  "README.md",
  ...[...Deno.readDirSync(`${ROOT}/docs`)].map(({ name }) => `docs/${name}`),
].filter((page) => page.endsWith(".md"));

/** Their examples need compilers or git, and so are run with the system tests. */
export const SYSTEM_PAGES = ["docs/teaching.md"];

const BLOCK = /^```(\w+)\n(.*?)^```$/gms;
const PRELUDE = `exec 2>&1; hanpan() { ${HANPAN.map((word) => `'${word}'`).join(" ")} "$@"; }; `;

async function transcriptOf(block, folder) {
  let transcript = "";
  for (const [line, command] of block.matchAll(/^\$ (.*)\n/gm)) {
    const { out } = await runProgram(["sh", "-c", PRELUDE + command], folder);
    transcript += `${transcript && !/^\$ .*\n$/.test(transcript) ? "\n" : ""}${line}${out}`;
  }
  return transcript;
}

export function testExamples(page) {
  const text = Deno.readTextFileSync(`${ROOT}/${page}`);
  if (!text.includes("```console")) return;
  Deno.test(`the examples in ${page} print what it shows`, async () => {
    using folder = folderWith();
    for (const name of ["fixtures", "bots"]) {
      Deno.symlinkSync(`${ROOT}/${name}`, `${folder.cwd}/${name}`);
    }
    let fresh = "", end = 0;
    for (const { 0: whole, 1: language, 2: block, index } of text.matchAll(BLOCK)) {
      const name = /^(?:\/\/|#) (\S+\.\w+)\n/.exec(block)?.[1];
      if (name) folder.write(name, block);
      if (language !== "console") continue;
      fresh += `${text.slice(end, index)}\`\`\`console\n${await transcriptOf(block, folder)}\`\`\``;
      end = index + whole.length;
    }
    fresh += text.slice(end);
    if (Deno.args.includes("--update")) Deno.writeTextFileSync(`${ROOT}/${page}`, fresh);
    else assert.equal(fresh, text);
  });
}
