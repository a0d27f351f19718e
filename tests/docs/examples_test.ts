// Runs each page's `console` blocks in order, in an empty folder, and compares what they print.
// A code block that starts with `// NAME.ts` is saved there first. `deno task golden` rewrites the output.
import assert from "node:assert/strict";
import { folderWith, HANPAN, ROOT, runProgram } from "../support/cli.ts";

const PAGES = [
  "README.md",
  ...[...Deno.readDirSync(`${ROOT}/docs`)].map(({ name }) => `docs/${name}`),
]
  .filter((page) => page.endsWith(".md"));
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

for (const page of PAGES) {
  const text = Deno.readTextFileSync(`${ROOT}/${page}`);

  Deno.test(`the links in ${page} lead somewhere`, () => {
    for (
      const [, target, anchor] of text.matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)(?:#([^)]*))?/g)
    ) {
      const url = new URL(target, `file://${ROOT}/${page}`);
      assert.doesNotThrow(() => Deno.statSync(url), target);
      if (anchor === undefined) continue;
      const headings = Deno.readTextFileSync(url).match(/(?<=^#+ ).*/gm);
      const anchors = headings.map((title) =>
        title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
      );
      assert.ok(anchors.includes(anchor), `${target}#${anchor}`);
    }
  });

  if (!text.includes("```console")) continue;
  Deno.test(`the examples in ${page} print what it shows`, async () => {
    using folder = folderWith();
    for (const name of ["fixtures", "bots"]) {
      Deno.symlinkSync(`${ROOT}/${name}`, `${folder.cwd}/${name}`);
    }
    let fresh = "", end = 0;
    for (const { 0: whole, 1: language, 2: block, index } of text.matchAll(BLOCK)) {
      const name = /^\/\/ (\S+\.ts)\n/.exec(block)?.[1];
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
