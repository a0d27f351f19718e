import { InputError } from "../core/input_error.ts";
import { fileIdentity } from "../text/file_identity.ts";
import { fileProblem } from "../text/file_problem.ts";

function isPlainOrAbsent(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return true;
  }
}

/** Closing is not enough: a child that another thread is starting holds a copy until it runs. */
function released(file: Deno.FsFile): Disposable {
  return {
    [Symbol.dispose](): void {
      using locked = file;
      locked.unlockSync();
    },
  };
}

/**
 * Keeps other hanpans from writing the file, and makes it if need be. The lock is the system's, so
 * it ends with the process, however that ends.
 */
export function lockRunFile(path = "-"): Disposable | undefined {
  // On Windows a lock would also keep `report` from reading the file.
  if (path === "-" || !isPlainOrAbsent(path) || Deno.build.os === "windows") return undefined;
  let file: Deno.FsFile;
  try {
    file = Deno.openSync(path, { write: true, create: true });
  } catch (error) {
    throw fileProblem(error, "write", path);
  }
  // A resumed run puts a new file in the old one's place, and a lock on the old one means nothing.
  const { dev, ino } = file.statSync();
  if (file.tryLockSync(true) && fileIdentity(path) === `${dev}:${ino}`) return released(file);
  file.close();
  throw new InputError("another hanpan is writing this file. Let it finish, or name another", {
    file: path,
  });
}
