import * as kernel from "./kernel.wasm";

/** A view of one of a kernel's tables. Its memory never grows, so the view stays good. */
export function tableAt<View>(
  address: unknown,
  view: new (buffer: ArrayBufferLike, offset: number, length: number) => View,
  length: number,
  memory: WebAssembly.Memory = kernel.memory,
): View {
  return new view(memory.buffer, Number(address), length);
}
