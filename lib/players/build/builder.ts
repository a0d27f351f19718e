import { createHash } from "node:crypto";
import { join, posix, relative, resolve } from "node:path";
import { InputError, messageOf } from "../../core/input_error.ts";
import { executableAt } from "../process/find_executable.ts";
import { listed, quote } from "../../core/wording.ts";
import { isFile } from "../../text/file_problem.ts";
import { DEFAULT_MEMORY_MIB } from "../limits.ts";
import { isInside } from "../module/module_graph.ts";
import type { Launch } from "../process/bot_process.ts";
import { endWatch } from "../process/children.ts";
import type { ProgramSettings } from "../program/settings.ts";
import { BuildError } from "./build_error.ts";
import { Cache } from "./cache.ts";
import { compile, type CompileError, environmentOf, INSIDE, type Job } from "./compile.ts";
import { Container } from "./container.ts";
import { type FindOptions, findProgram, type FoundProgram } from "./find_program.ts";
import { checkOut } from "./git.ts";
import { type Language, languageOf } from "./languages.ts";
import { likelyProtocol } from "./likely_protocol.ts";
import { recipeFor } from "./recipes.ts";
import type { Listings } from "./snapshot.ts";
import { Tools } from "./tools.ts";

const BUILD_MS = 120_000;
export const RUN_TMP_MIB = 64;
/** Raise this when the same files and commands would give another cache entry. */
const CACHE_VERSION = 1;
const ERROR_FILE = ".error.json";

export interface BuilderOptions {
  /** Whether to refuse to go on where programs cannot be contained. */
  readonly sandbox?: boolean;
  /** The paths of all the programs that will be built, so that none takes in another. */
  readonly paths?: readonly string[];
  /** The real path of a folder that programs may take files from, in place of their own. */
  readonly root?: string;
  /** Whether modules may import packages, and will run with every permission. */
  readonly trust?: boolean;
  readonly onWarning?: (warning: string) => void;
  /** In place of HANPAN_CACHE or the user's cache folder. */
  readonly cache?: string;
  /** The time limit of each build. */
  readonly timeMs?: number;
}

export interface BuildOptions {
  /** How messages write the path, if not as it is. */
  readonly label?: string;
  /** A git revision to take it from. */
  readonly revision?: string;
  /** Texts that may name files which it needs. */
  readonly words?: readonly string[];
  readonly memoryMib?: number;
  /** Words to start it through, inside its container. */
  readonly wrapper?: readonly string[];
}

export interface BuiltProgram {
  /** Absent if its bot.toml says how to run it. */
  readonly language?: Language;
  /** SHA-256 of its snapshot. It is the same on every machine. */
  readonly hash: string;
  /** Its command line, contained if that can be done. */
  readonly launch: Launch;
  /** The folder of its snapshot, its working folder there, and the file where it starts. */
  readonly root: string;
  readonly folder: string;
  readonly main?: string;
  /** What its bot.toml sets. */
  readonly settings: ProgramSettings;
  /** What its code suggests that it speaks. */
  readonly likelyProtocol?: ProgramSettings["protocol"];
  readonly commit?: string;
  /** The user's files that went into it. */
  readonly inputs: readonly string[];
  readonly wasCached: boolean;
}

function realPathIfAny(path: string): string[] {
  try {
    return [Deno.realPathSync(path).normalize("NFC")];
  } catch {
    return [];
  }
}

/** Turns source files and folders into programs that are ready to run. Builds may overlap. */
export class Builder implements AsyncDisposable {
  readonly tools = new Tools();
  readonly listings: Listings = new Map();
  readonly #options: BuilderOptions;
  readonly #paths: ReadonlySet<string>;
  #cache?: Cache;
  #container?: Promise<Container | undefined>;

  constructor(options: BuilderOptions = {}) {
    this.#options = options;
    this.#paths = new Set(options.paths?.flatMap(realPathIfAny));
  }

  /**
   * Throws a BuildError if the program is to blame, and an InputError if a compiler or a revision
   * is missing.
   */
  async build(path: string, options: BuildOptions = {}): Promise<BuiltProgram> {
    const { revision } = options, finding = this.#findOptions(path, options);
    const cache = this.#cache ??= new Cache(this.#options.cache);
    if (revision === undefined) return await this.#build(await this.#find(path, finding), options);
    using scratch = cache.scratch();
    const into = join(scratch.path, "checkout");
    const checkout = await checkOut({ revision, path, root: finding.root }, into);
    const { workTree, commit } = checkout, here = finding.moduleStart!;
    const found = await this.#find(checkout.path, {
      ...finding,
      root: checkout.root,
      moduleStart: isInside(here, workTree) ? join(into, relative(workTree, here)) : undefined,
      isForeign: (path) => this.isEntered(join(workTree, relative(into, path))),
    });
    return { ...await this.#build(found, options), commit };
  }

  /** The hash that `build` would give. */
  async hashOf(path: string, words?: readonly string[]): Promise<string> {
    const { snapshot, main } = await findProgram(path, this.#findOptions(path, { words }));
    return snapshot.hash(main);
  }

  /** Whether a real path is that of one of the programs. */
  isEntered(realPath: string): boolean {
    return this.#paths.has(realPath.normalize("NFC"));
  }

  /** Bubblewrap, if it works here. It is tried once. */
  container(): Promise<Container | undefined> {
    return this.#container ??= Container.open().then((container) => {
      if (container instanceof Container) return container;
      if (this.#options.sandbox) throw new InputError(`--sandbox cannot be kept: ${container}`);
      this.#options.onWarning?.(
        `programs run with no sandbox, and can do whatever you can: ${container}`,
      );
    }, (error) => {
      this.#container = undefined;
      throw error;
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return endWatch();
  }

  #findOptions(path: string, { label = path, words }: BuildOptions): FindOptions {
    const { root, trust } = this.#options;
    // A module that is named as a file starts its paths here, so its snapshot must too.
    const moduleStart = Deno.realPathSync(".");
    const isForeign = (path: string): boolean => this.isEntered(path);
    return { label, words, root, trust, moduleStart, isForeign, listings: this.listings };
  }

  async #find(path: string, options: FindOptions): Promise<FoundProgram> {
    const found = await findProgram(path, options).catch((error) => {
      if (!(error instanceof Deno.errors.PermissionDenied)) throw error;
      throw new BuildError(`cannot read all of ${options.label}: ${messageOf(error)}`);
    });
    const refused = [...found.snapshot.refused].filter((path) =>
      options.isForeign(join(found.root, path))
    ).map((path) => quote(found.labelOf(path)));
    if (refused.length > 0) {
      this.#options.onWarning?.(
        `${options.label} names ${listed(refused)}, but is not given another entrant's files`,
      );
    }
    return found;
  }

  async #build(found: FoundProgram, options: BuildOptions): Promise<BuiltProgram> {
    const { snapshot, main, toml } = found;
    const { memoryMib = DEFAULT_MEMORY_MIB, wrapper = [] } = options;
    const language = main === undefined ? undefined : languageOf(main);
    const recipe = await recipeFor(found, this.tools);
    // A module has Deno's sandbox instead.
    const container = language === "module" ? undefined : await this.container();
    const job = {
      found,
      recipe,
      container,
      cache: this.#cache!,
      timeMs: this.#options.timeMs ?? BUILD_MS,
    };
    const hash = snapshot.hash(main);
    const { entry, wasCached } = await this.#entryFor(job, hash);
    const isReadOnly = language === "module" ? !this.#options.trust : container !== undefined;
    const root = isReadOnly ? entry : job.cache.privateCopy(entry);
    const folder = join(root, snapshot.folder);
    const words = recipe.run(memoryMib);
    const program = executableAt(resolve(folder, words[0]));
    if (program === undefined) {
      const file = found.labelOf(posix.join(snapshot.folder, "bot.toml"));
      throw new BuildError(`${file}: there is no ${quote(words[0])} to run after the build`);
    }
    const plain = {
      words: [...wrapper, program, ...words.slice(1)],
      folder,
      env: environmentOf(recipe),
      memoryMib,
    };
    const launch = container?.contain({ ...plain, words: [...wrapper, ...words] }, {
      tools: recipe.tools,
      mounts: [{ from: root, to: INSIDE }],
      folder: posix.join(INSIDE, snapshot.folder),
      tmpMib: RUN_TMP_MIB,
      hidden: found.neighbourhood,
    }) ?? plain;
    const { build: _build, run: _run, ...settings } = toml;
    return {
      language,
      hash,
      launch,
      root,
      folder,
      main: main && join(root, main),
      settings,
      likelyProtocol: likelyProtocol(snapshot),
      inputs: [...snapshot.files.values()].map(({ realPath }) => realPath),
      wasCached,
    };
  }

  async #entryFor(job: Job, hash: string): Promise<{ entry: string; wasCached: boolean }> {
    const { found: { snapshot, labelOf }, recipe, container, cache } = job;
    const key = createHash("sha256").update(JSON.stringify([
      CACHE_VERSION,
      hash,
      [snapshot.folder, job.found.main],
      [...snapshot.files].filter(([, file]) => file.isExecutable).map(([path]) => path).sort(),
      recipe.build && [recipe.build, recipe.env, recipe.tools.map(({ identity }) => identity)],
      // A build that could see the whole machine must not pass for one that could not.
      container !== undefined,
    ])).digest("hex");
    const cached = cache.find(key);
    const entry = cached ?? await cache.add(key, async (draft) => {
      const error = await compile(job, draft);
      if (error) Deno.writeTextFileSync(join(draft, ERROR_FILE), JSON.stringify(error));
    });
    if (job.found.main === undefined || !isFile(join(entry, ERROR_FILE))) {
      return { entry, wasCached: cached !== undefined };
    }
    const { file, rest }: CompileError = JSON.parse(Deno.readTextFileSync(join(entry, ERROR_FILE)));
    throw new BuildError(labelOf(file) + rest);
  }
}
