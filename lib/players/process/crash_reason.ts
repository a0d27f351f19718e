import { resolve } from "node:path";
import { Fault } from "../../core/fault.ts";
import { isFile } from "../../text/file_problem.ts";
import { messageOf } from "../../core/input_error.ts";
import { clip, quote } from "../../core/wording.ts";

/** Why a program did not start. The system says "not found" for more than a missing file. */
export function cannotRun(program: string, folder: string | undefined, error: unknown): Fault {
  let why = messageOf(error);
  if (why.includes("EACCES")) why = "it is not executable";
  if (why.includes("ENOENT")) {
    why = !isFile(resolve(folder ?? ".", program))
      ? "no such program"
      : /[/\\]/.test(program)
      ? "the interpreter on its #! line is missing, or that line ends in a Windows CR"
      : `write ./${program}, or put its interpreter first`;
  }
  return new Fault("crash", `cannot run ${quote(program)}: ${why}`);
}

/** How a program ended, with the line of its stderr that best says why. */
export function exited(code: number | null, signal: string | null, stderr = ""): Fault {
  const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
  const lines = stderr.split(/[\r\n]+/).map((line) => line.trim()).filter((line) => line !== "");
  const words = lines.findLast((line) => /error|exception|panic|fatal/i.test(line)) ?? lines.at(-1);
  // A Python traceback gives the place on a line of its own.
  const [, file, line] = [...stderr.matchAll(/File "(?:.*[/\\])?(.*)", line (\d+)/g)].at(-1) ?? [];
  const place = file ? ` at ${file}:${line}` : "";
  return new Fault("crash", words ? `${how}: ${clip(words, 200)}${place}` : how);
}
