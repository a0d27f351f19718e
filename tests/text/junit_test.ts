import assert from "node:assert/strict";
import { junitLines } from "../../lib/text/junit.ts";

Deno.test("junitLines gives every suite and case a time, which is always the same", () => {
  const cases = [
    { name: "a" },
    { name: "b", skipped: "no" },
    { name: "c", failure: { type: "t", message: "m" } },
  ];
  const tags = junitLines([{ name: "s", className: "c", cases }]).join("").match(/<test[^>]*>/g)!;
  assert.deepEqual(tags.map((tag) => tag.includes(' time="0"')), Array(5).fill(true));
});
