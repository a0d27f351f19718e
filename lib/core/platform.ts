export const ON_WINDOWS = Deno.build.os === "windows";

/** A path of this machine with forward slashes, which every platform takes. */
export function withSlashes(path: string): string {
  return ON_WINDOWS ? path.replaceAll("\\", "/") : path;
}
