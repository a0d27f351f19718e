import { printable } from "../core/wording.ts";
import { writeAll } from "../text/write_all.ts";

/** Writes to standard error as is. If nobody is reading it, the result still matters. */
export function writeError(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // There is nowhere left to report this.
  }
}

/** Tells the user something that is no part of the result. */
export function note(message: string): void {
  writeError(`${message.split("\n").map(printable).join("\n")}\n`);
}

export function warn(message: string): void {
  note(`warning: ${message}`);
}
