import assert from "node:assert/strict";
import { ROOT, runProgram } from "../support/cli.ts";

Deno.test("imports point down the table in docs/architecture.md", async () => {
  const layout = Deno.readTextFileSync(`${ROOT}/docs/architecture.md`).split("## ")[1];
  const rows = layout.match(/^\| `[^|]*/gm).map((row) => row.match(/(?<=`)[\w./]+(?=`)/g));
  const pathOf = (url) => decodeURIComponent(url).replace(`file://${ROOT}/`, "");
  const folderOf = (path) => rows.flat().find((folder) => path.startsWith(folder));
  const depthOf = (folder) => rows.findIndex((row) => row.includes(folder));
  const { modules } = JSON.parse(
    (await runProgram([Deno.execPath(), "info", "--json", "main.ts"])).out,
  );
  const upward = modules.flatMap(({ specifier, dependencies = [] }) =>
    dependencies.flatMap(({ code }) => {
      if (!code?.specifier?.startsWith("file:") || code.specifier.includes("/fixtures/")) return [];
      const paths = [specifier, code.specifier].map(pathOf);
      const [from, to] = paths.map(folderOf);
      return from === to || paths[0] === "main.ts" || depthOf(to) > depthOf(from)
        ? []
        : paths.join(" -> ");
    })
  );
  assert.ok(modules.length > 100);
  assert.deepEqual(upward, []);
});
