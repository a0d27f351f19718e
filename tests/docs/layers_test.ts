import assert from "node:assert/strict";
import { folderWith, ROOT, runProgram } from "../support/cli.ts";

const layout = Deno.readTextFileSync(`${ROOT}/docs/architecture.md`).split("## ")[1];
const rows = layout.match(/^\| `[^|]*/gm).map((row) => row.match(/(?<=`)[\w./]+(?=`)/g));
const folderOf = (path) => rows.flat().find((folder) => `${path}/`.startsWith(`${folder}/`));
const rowOf = (folder) => rows.findIndex((row) => row.includes(folder));

function sourceFiles(folder) {
  return [...Deno.readDirSync(`${ROOT}/${folder}`)].flatMap(({ name, isDirectory }) =>
    isDirectory ? sourceFiles(`${folder}/${name}`) : name.endsWith(".ts") ? `${folder}/${name}` : []
  );
}

Deno.test("imports of code and of types follow the table in docs/architecture.md", async () => {
  const files = ["main.ts", ...sourceFiles("lib"), ...sourceFiles("bots")]
    .filter((path) => !/^bots\/(examples|starters)\//.test(path));
  assert.deepEqual(files.filter((path) => !folderOf(path)), []);

  // Workers and the sandbox's host are reached by no import, so one module names every file.
  using folder = folderWith({
    "all.ts": files.map((path) => `import "file://${ROOT}/${path}";`).join("\n"),
  });
  const info = [Deno.execPath(), "info", "--json", "-c", "deno.json", `${folder.cwd}/all.ts`];
  const { modules } = JSON.parse((await runProgram(info)).out);
  const pathOf = (url) => decodeURIComponent(url).replace(`file://${ROOT}/`, "");
  const imports = modules.flatMap(({ specifier, dependencies = [] }) =>
    dependencies.flatMap(({ code, type }) => [code, type])
      .map((edge) => [specifier, edge?.specifier ?? ""].map(pathOf))
      .filter((paths) => paths.every(folderOf))
  );
  const wrongWay = imports.filter((paths) => {
    const [from, to] = paths.map(folderOf);
    return from !== to && rowOf(to) >= rowOf(from);
  });
  assert.ok(imports.length > 1000);
  assert.deepEqual(wrongWay.map((paths) => paths.join(" -> ")), []);
});
