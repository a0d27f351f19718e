import assert from "node:assert/strict";
import { buildKernel, KERNEL_FOLDERS } from "../support/build_kernels.ts";

Deno.test("master's WebAssembly files are what their sources compile to", async () => {
  for (const folder of KERNEL_FOLDERS) {
    const committed = Deno.readFileSync(`${folder}/kernel.wasm`);
    assert.ok(
      Buffer.from(await buildKernel(folder)).equals(committed),
      `${folder}/kernel.wasm is out of date: run "deno task kernels"`,
    );
  }
});
