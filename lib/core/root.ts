import { fileURLToPath } from "node:url";

/** The URL of one of hanpan's own files, such as `lib/mod.ts`. No type check follows these paths. */
export function ownUrl(path: string): string {
  return new URL(`../../${path}`, import.meta.url).href;
}

export function ownPath(path: string): string {
  return fileURLToPath(ownUrl(path));
}
