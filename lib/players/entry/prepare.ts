/** Builds the bots that are sources, and under `--sandbox` confines the other outside bots too. */

import { relative, resolve } from "node:path";
import { printable } from "../../core/wording.ts";
import { refuseIfInput } from "../../text/file_identity.ts";
import { Builder, type BuiltProgram } from "../build/builder.ts";
import { containCommand } from "../build/contain_command.ts";
import { DEFAULT_MEMORY_MIB } from "../limits.ts";
import { importsOf } from "../module/module_graph.ts";
import type { AdmissionOptions } from "./admit.ts";
import { programCode } from "./dependencies.ts";
import type { Entrant, SourceOf } from "./entrant.ts";

function pathsOf({ source }: Entrant): readonly string[] {
  if (source.kind === "exec") return source.files;
  return source.kind === "source" || source.kind === "module" ? [source.path] : [];
}

function optionTexts({ options }: Entrant): string[] {
  return Object.values(options).map(String);
}

/** A source that has been built, as the module or the program that it turned out to be. */
export async function asBuilt(
  entrant: Entrant,
  source: SourceOf<"source">,
  built: BuiltProgram,
  options: Pick<AdmissionOptions, "trust" | "protocol">,
): Promise<Entrant> {
  const { hash, commit, root, folder, launch, settings } = built;
  if (built.language === "module") {
    const { scopes } = await importsOf(built.main!, root);
    const sandbox = options.trust ? undefined : { root, denied: [] };
    const module = { kind: "module", path: built.main!, folder, sandbox, scopes } as const;
    return { ...entrant, hash, commit, options: source.moduleOptions, source: module };
  }
  const protocol = source.protocol ?? settings.protocol ?? options.protocol ?? built.likelyProtocol;
  const lineEnd = source.lineEnd ?? settings.lineEnd;
  const program = {
    kind: "exec",
    words: launch.words,
    files: [],
    launch,
    protocol,
    lineEnd,
  } as const;
  return { ...entrant, hash, commit, source: program };
}

export class Preparer {
  readonly #builder: Builder;
  readonly #entered: readonly Entrant[];
  readonly #options: AdmissionOptions;

  constructor(entered: readonly Entrant[], options: AdmissionOptions) {
    const { sandbox, trust, botRoot: root, warn: onWarning } = options;
    this.#builder = new Builder({
      paths: entered.flatMap(pathsOf),
      sandbox,
      trust,
      root,
      onWarning,
    });
    this.#entered = entered;
    this.#options = options;
  }

  async prepare(entrant: Entrant): Promise<Entrant> {
    const { source, limits: { memory: memoryMib = DEFAULT_MEMORY_MIB } } = entrant;
    if (source.kind === "source") return await this.#build(entrant, source, memoryMib);
    if (source.kind === "module" && this.#options.sandbox) {
      // In a snapshot it cannot read the other bots of its folder.
      const { path } = source, label = relative(".", path);
      const file = { kind: "source", path, label, moduleOptions: entrant.options } as const;
      return await this.#build(entrant, file, memoryMib);
    }
    if (source.kind !== "exec" || !this.#options.sandbox) return entrant;
    const { words, files, cwd } = source, folder = resolve(source.folder ?? ".");
    const launch = await containCommand(this.#builder, { words, folder, memoryMib }, [
      ...files,
      ...cwd === undefined ? [] : [folder],
    ], programCode(words, files, folder));
    return { ...entrant, source: { ...source, launch } };
  }

  /** A gate between two copies of one bot passes or fails by chance alone. */
  async sameCodeWarnings(entrants: readonly Entrant[]): Promise<string[]> {
    const warnings: string[] = [];
    for (const old of entrants.filter(({ commit }) => commit !== undefined)) {
      const [oldPath] = pathsOf(this.#entered.find(({ name }) => name === old.name)!);
      for (const other of entrants) {
        if (other === old) continue;
        // Two revisions are compared once.
        if (other.commit !== undefined && entrants.indexOf(other) > entrants.indexOf(old)) continue;
        const isSameFile = other.source.kind === "module" && other.source.path === oldPath;
        const hash = isSameFile
          ? await this.#builder.hashOf(oldPath, optionTexts(other))
          : other.hash;
        const [mine, theirs] = [old, other].map(({ options, limits }) =>
          JSON.stringify([options, limits])
        );
        if (hash !== old.hash || mine !== theirs) continue;
        warnings.push(
          printable(`${other.name} and ${old.name} are the same code, so this run tests no change`),
        );
      }
    }
    return warnings;
  }

  async #build(entrant: Entrant, source: SourceOf<"source">, memoryMib: number): Promise<Entrant> {
    const { path, label, revision } = source;
    const built = await this.#builder.build(path, {
      label,
      revision,
      memoryMib,
      words: optionTexts(entrant),
    });
    refuseIfInput(this.#options.output ?? "-", built.inputs);
    return await asBuilt(entrant, source, built, this.#options);
  }
}
