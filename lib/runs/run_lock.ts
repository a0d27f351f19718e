import { rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../core/input_error.ts";
import { ON_WINDOWS } from "../core/platform.ts";
import { fileProblem, isFile } from "../text/file_problem.ts";

function isPlainOrAbsent(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return true;
  }
}

/** Locks the file at `path`, which is made if need be. Errors name `runFile`. */
function lock(path: string, runFile: string): Disposable {
  let file: Deno.FsFile;
  try {
    file = Deno.openSync(path, { write: true, create: true });
  } catch (error) {
    throw fileProblem(error, "write", runFile);
  }
  // Another file may have taken this one's place, and a lock on the old one means nothing.
  if (file.tryLockSync(true) && isStillAt(path, file)) return ON_WINDOWS ? file : unlocking(file);
  file.close();
  throw new InputError("another hanpan is writing this file. Let it finish, or name another", {
    file: runFile,
  });
}

/** Closing is not enough: a child that another thread has forked holds a copy until it runs. */
function unlocking(file: Deno.FsFile): Disposable {
  return {
    [Symbol.dispose](): void {
      using locked = file;
      locked.unlockSync();
    },
  };
}

function isStillAt(path: string, file: Deno.FsFile): boolean {
  return isFile(path) && Deno.statSync(path).ino === file.statSync().ino;
}

/** On Windows a lock also keeps readers such as `report` out, so a file beside the run takes it. */
function lockBeside(runFile: string): Disposable {
  const real = isFile(runFile) ? Deno.realPathSync(runFile) : resolve(runFile);
  const path = join(dirname(real), `.${basename(real)}.hanpan-lock`);
  const file = lock(path, runFile);
  const release = (): void => {
    removeEventListener("unload", release);
    using _closed = file;
    rmSync(path, { force: true });
  };
  addEventListener("unload", release);
  return { [Symbol.dispose]: release };
}

/**
 * Keeps other hanpans from writing the file. The lock is the system's, so it ends with the
 * process, however that ends.
 */
export function lockRunFile(path = "-"): Disposable | undefined {
  if (path === "-" || !isPlainOrAbsent(path)) return undefined;
  return ON_WINDOWS ? lockBeside(path) : lock(path, path);
}
