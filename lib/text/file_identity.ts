import { InputError } from "../core/input_error.ts";

/** The same for every name of one plain file, and undefined for anything else. */
export function fileIdentity(path: string): string | undefined {
  try {
    const { isFile, dev, ino } = Deno.statSync(path);
    if (path === "-" || !isFile) return undefined;
    // A file's number on Windows has 64 bits, so two may round to the same one.
    return ino && Number.isSafeInteger(ino) ? `${dev}:${ino}` : Deno.realPathSync(path);
  } catch {
    return undefined;
  }
}

/** Refuses to write `file`, which `flag` named, if it is one of the paths among `inputs`. */
export function refuseIfInput(file: string, inputs: readonly unknown[], flag = "--output"): void {
  const target = fileIdentity(file);
  const isTarget = (input: unknown): boolean =>
    typeof input === "string" && fileIdentity(input === "-" ? "/dev/stdin" : input) === target;
  if (target === undefined || !inputs.some(isTarget)) return;
  const problem = `this file is also an input, and would be lost. Name another ${flag}`;
  throw new InputError(problem, { file });
}
