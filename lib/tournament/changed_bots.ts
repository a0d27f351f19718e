import { relative } from "node:path";
import type { Plan } from "../arena/plan.ts";
import { printable } from "../core/wording.ts";
import { filesInReach } from "../players/entry/dependencies.ts";
import type { Entrant } from "../players/entry/entrant.ts";
import { hasChanged } from "../players/entry/file_hashes.ts";
import { shortList } from "../report/formatting.ts";
import { fileIdentity } from "../text/file_identity.ts";

/** What hanpan writes, and what people keep beside a bot. */
const NO_PART_OF_A_BOT = /\.(jsonl|log|html|md|xml|xlsx|pgn|sgf|psq|svg|toml|resuming)$/i;

function mixWarning(name: string, paths: readonly string[], when: string): string[] {
  if (paths.length === 0) return [];
  const files = shortList(paths.map((path) => relative(".", path)), 3);
  return [
    `${files} changed ${when}. If ${printable(name)} uses that, the run mixes two versions of it`,
  ];
}

function changedSince(
  { reach }: Entrant,
  since: Date,
  hashed: Set<string>,
  own: unknown[],
): string[] {
  return (reach === undefined ? [] : filesInReach(reach)).filter((path) =>
    !NO_PART_OF_A_BOT.test(path) && !hashed.has(path) && !own.includes(fileIdentity(path)) &&
    Deno.statSync(path).mtime! > since
  );
}

/** Warns of changes that no hash can show, since an earlier run whose games are to be kept. */
export function resumeWarnings({ entrants }: Plan, runFile: string): string[] {
  const { birthtime, mtime } = Deno.statSync(runFile);
  const hashed = new Set(entrants.flatMap(({ files }) => files?.all.map(({ path }) => path) ?? []));
  const own = [runFile, "/dev/stdout", "/dev/stderr"].map(fileIdentity);
  return entrants.flatMap((entrant) =>
    entrant.source.kind === "function"
      ? `${printable(entrant.name)} is a function, so a change in what it calls would go unnoticed`
      : mixWarning(
        entrant.name,
        changedSince(entrant, birthtime ?? mtime!, hashed, own),
        `after ${printable(runFile)} was begun`,
      )
  );
}

/** A program may write the files in its command itself, so a change in those stops no run. */
export function changedArgumentWarnings({ entrants }: Plan): string[] {
  return entrants.flatMap(({ name, files }) =>
    mixWarning(
      name,
      files?.arguments.filter(hasChanged).map(({ path }) => path) ?? [],
      "during the run",
    )
  );
}
