import { isFile } from "../../text/file_problem.ts";
import type { BotSpec } from "./bot_spec.ts";

export function inFolder(path: string, folder?: string): string {
  return /^([a-z]:)?[/\\]/i.test(path) ? path : `${folder ?? Deno.cwd()}/${path}`;
}

/** The files that a bot's spec names. */
export function filesOf(spec: BotSpec, folder?: string): string[] {
  const words = spec.kind === "exec" ? spec.words : spec.kind === "built-in" ? [] : [spec.target];
  const existing = words.filter((word) => isFile(inFolder(word, folder)));
  // A bare word, like the "run" of "deno run bot.ts", may name a file only by chance.
  const pathLike = existing.filter((word) => /[./\\]/.test(word));
  return (pathLike.length > 0 ? pathLike : existing).map((word) => inFolder(word, folder));
}
