import assert from "node:assert/strict";
import { ROOT } from "../support/cli.ts";
import { PAGES, SYSTEM_PAGES, testExamples } from "./pages.ts";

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
        title.toLowerCase().replace(/[^\p{L}\w -]/gu, "").replaceAll(" ", "-")
      );
      assert.ok(anchors.includes(anchor), `${target}#${anchor}`);
    }
  });

  if (!SYSTEM_PAGES.includes(page)) testExamples(page);
}
