/** The same for every name of one plain file, and undefined for anything else. */
export function fileIdentity(path: string): string | undefined {
  try {
    const { isFile, dev, ino } = Deno.statSync(path);
    if (path === "-" || !isFile) return undefined;
    return ino ? `${dev}:${ino}` : Deno.realPathSync(path);
  } catch {
    return undefined;
  }
}
