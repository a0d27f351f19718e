// Deno loads every import that it can see before it starts. These paths are computed, so that the
// packages for workbooks load only when one is read or written.

export function loadWorkbookReader(): Promise<typeof import("./read.ts")> {
  return import(import.meta.resolve("./read.ts"));
}

export function loadWorkbookWriter(): Promise<typeof import("./write.ts")> {
  return import(import.meta.resolve("./write.ts"));
}
