import { InputError } from "../core/input_error.ts";

const PROBLEMS: readonly [new (...args: never[]) => Error, string][] = [
  [Deno.errors.NotFound, "no such file or folder"],
  [Deno.errors.IsADirectory, "this is a folder, not a file"],
  [Deno.errors.NotADirectory, "part of this path is a file, not a folder"],
  [Deno.errors.PermissionDenied, "permission denied"],
  [Deno.errors.FilesystemLoop, "its links go round in a loop"],
];

/** Turns a failure that the user can mend by naming another file into an InputError. */
export function fileProblem(error: unknown, action: "read" | "write", file: string): unknown {
  const problem = PROBLEMS.find(([kind]) => error instanceof kind)?.[1] ??
    /file name too long|read-only file system/i.exec(String(error))?.[0].toLowerCase();
  return problem ? new InputError(`cannot ${action} it: ${problem}`, { file }) : error;
}

export function isFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

export function isFolder(path: string): boolean {
  try {
    return Deno.statSync(path).isDirectory;
  } catch {
    return false;
  }
}
