// Compiles master's kernels from AssemblyScript. `deno task kernels` runs this to rewrite them.
import asc from "npm:assemblyscript@0.28.20/asc";
import { ROOT } from "./cli.ts";

/** Each holds a folder `kernel`, and the `kernel.wasm` built from it. */
export const KERNEL_FOLDERS = [`${ROOT}/bots/omok/master`, `${ROOT}/bots/omok/master/training`];

const FLAGS = "-O3 --runtime stub --noAssert --enable simd --use abort=".split(" ");

export async function buildKernel(folder: string) {
  let built = new Uint8Array();
  const { error, stderr } = await asc.main(
    ["kernel/mod.ts", "--baseDir", folder, "--outFile", "kernel.wasm", ...FLAGS],
    {
      writeFile: (_, bytes) => void (built = bytes),
    },
  );
  if (error) throw new Error(stderr.toString());
  return built;
}

if (import.meta.main) {
  for (const folder of KERNEL_FOLDERS) {
    Deno.writeFileSync(`${folder}/kernel.wasm`, await buildKernel(folder));
  }
}
