import { createHash } from "node:crypto";
import { join, posix } from "node:path";
import { grouped, quote } from "../../core/wording.ts";
import { looseText } from "../../text/decode.ts";
import { MIB } from "../../text/read_file.ts";
import { isInside } from "../module/module_graph.ts";
import { BuildError } from "./build_error.ts";
import { isHeader, languageOf, scan, type Scanned } from "./languages.ts";
import { isCompiled, isDocument, isNeverTaken, isToolFolder } from "./left_out.ts";
import { referencesOf } from "./references.ts";

const MAX_FILES = 10_000;
const MAX_MIB = 512;
const MAX_DEPTH = 32;
/** Besides sources and headers, these are searched for the names of other files. */
const NAMES_FILES = /\.(jsonc?|toml|rs|go|sh|rb|kt|cs)$/i;
const MAX_SEARCHED_BYTES = MIB;

export interface SnapshotFile {
  readonly realPath: string;
  readonly bytes: Uint8Array;
  readonly isExecutable: boolean;
  /** Of a source file. */
  readonly text?: string;
  readonly scanned?: Scanned;
  /** The files that it names, one by one. */
  readonly names: Set<string>;
}

interface Entry {
  readonly realPath: string;
  readonly isFolder: boolean;
}

/** Folders' entries by name, kept so that a class of files in one folder lists it once. */
export type Listings = Map<string, ReadonlyMap<string, Entry>>;

export interface SnapshotOptions {
  /** The real path of the folder that files are taken from. */
  readonly root: string;
  /** The program's working folder. Like every path below, it starts from the root and uses `/`. */
  readonly folder: string;
  /** Whether a path is someone else's program, which no name in this one's code can bring in. */
  isForeign(path: string): boolean;
  readonly listings: Listings;
}

function firstBytes(path: string): Uint8Array {
  using file = Deno.openSync(path);
  const bytes = new Uint8Array(400);
  return bytes.subarray(0, file.readSync(bytes) ?? 0);
}

/** A program's files, read once, so that what is hashed is what is built and run. */
export class Snapshot {
  readonly files = new Map<string, SnapshotFile>();
  /** Other people's programs that the code names. */
  readonly refused = new Set<string>();
  readonly #options: SnapshotOptions;
  readonly #unsearched: string[] = [];
  readonly #foldersTaken = new Set<string>();
  #bytes = 0;

  constructor(options: SnapshotOptions) {
    this.#options = options;
  }

  get folder(): string {
    return this.#options.folder;
  }

  /** Whether a path is, or is inside, someone else's program. */
  isForeign(path: string): boolean {
    return path !== "." && (this.#options.isForeign(path) || this.isForeign(posix.dirname(path)));
  }

  /** SHA-256 of every file's path and content, and of where the program starts. */
  hash(main?: string): string {
    const from = main === undefined ? this.folder : posix.dirname(main);
    const hash = createHash("sha256").update(`${posix.basename(main ?? "")}\0`);
    const paths = [...this.files.keys()].map((path) => posix.relative(from, path));
    for (const path of paths.sort()) {
      const { bytes } = this.files.get(posix.join(from, path))!;
      hash.update(`${path}\0${bytes.length}\0`).update(bytes);
    }
    return hash.digest("hex");
  }

  /** Takes one file, whatever its name. */
  addFile(path: string, realPath: string): void {
    if (this.files.has(path)) return;
    const { size, mode } = Deno.statSync(realPath);
    if ((this.#bytes += size) > MAX_MIB * MIB || this.files.size === MAX_FILES) {
      throw new BuildError(
        `its files pass the limit of ${MAX_MIB} MiB or ${grouped(MAX_FILES)} files at ` +
          `${quote(path)}. Give it a folder that holds only what it needs`,
      );
    }
    const bytes = Deno.readFileSync(realPath);
    const isSource = languageOf(path) !== undefined || isHeader(path);
    const text = isSource ? looseText(bytes) : undefined;
    const searched = text ??
      (NAMES_FILES.test(path) && size <= MAX_SEARCHED_BYTES ? looseText(bytes) : undefined);
    const scanned = searched === undefined ? undefined : scan(path, searched);
    const isExecutable = ((mode ?? 0) & 0o100) !== 0;
    this.files.set(path, { realPath, bytes, isExecutable, text, scanned, names: new Set() });
    if (scanned) this.#unsearched.push(path);
  }

  /** Takes all below a folder but documents and, unless `keepsCompiled`, what compilers made. */
  addFolder(folder: string, keepsCompiled = true): void {
    if (this.#foldersTaken.has(folder) || folder.split("/").length > MAX_DEPTH) return;
    this.#foldersTaken.add(folder);
    for (const [name, { realPath, isFolder }] of this.#list(folder)) {
      const path = posix.join(folder, name);
      const start = (): Uint8Array => firstBytes(realPath);
      if (this.#options.isForeign(path)) continue;
      if (isFolder) {
        if (!isToolFolder(this.#list(path))) this.addFolder(path, keepsCompiled);
      } else if (!isDocument(name, start) && (keepsCompiled || !isCompiled(name, start))) {
        this.addFile(path, realPath);
      }
    }
  }

  /** Takes what `patterns` name, and then all that any file taken so far names. */
  addNamed(patterns: readonly string[] = []): void {
    for (const pattern of patterns) this.#addMatches(this.folder, pattern);
    for (let path; (path = this.#unsearched.pop()) !== undefined;) {
      const { scanned, names } = this.files.get(path)!;
      for (const pattern of new Set(referencesOf(path, scanned!))) {
        for (const from of new Set([posix.dirname(path), this.folder])) {
          const named = this.#addMatches(from, pattern);
          if (named !== undefined && named !== path) names.add(named);
        }
      }
    }
  }

  /** Gives the path that the pattern names, if it names one exactly. */
  #addMatches(from: string, pattern: string): string | undefined {
    const steps = posix.join(from, pattern).split("/").filter((step) => step !== "");
    let path = ".", entry: Entry | undefined;
    for (const step of steps) {
      if (entry?.isFolder === false) return undefined;
      if (step.includes("*")) return void this.#addLike(path, step, from);
      entry = this.#list(path).get(step);
      if (!entry) return undefined;
      path = posix.join(path, step);
      if (this.#options.isForeign(path)) return void this.refused.add(path);
    }
    // "." and ".." are in most programs, and mean no wish for everything.
    if (!entry || `${from}/`.startsWith(`${path}/`)) return undefined;
    if (!entry.isFolder) this.addFile(path, entry.realPath);
    else if (!isToolFolder(this.#list(path))) this.addFolder(path);
    return path;
  }

  /** For a name that the program completes as it runs, such as `data/*` or `book*.txt`. */
  #addLike(folder: string, pattern: string, from: string): void {
    if (!`${from}/`.startsWith(`${folder}/`) && folder !== ".") return this.addFolder(folder);
    const [before, after] = [pattern.replace(/\*.*/, ""), pattern.replace(/.*\*/, "")];
    if (before.length + after.length < 3) return;
    for (const [name, { realPath, isFolder }] of this.#list(folder)) {
      if (isFolder || languageOf(name) || !name.startsWith(before) || !name.endsWith(after)) {
        continue;
      }
      const path = posix.join(folder, name);
      if (this.#options.isForeign(path) || isDocument(name, () => firstBytes(realPath))) continue;
      this.addFile(path, realPath);
    }
  }

  /** Names are composed, as source code has them: macOS may store Hangul decomposed. */
  #list(folder: string): ReadonlyMap<string, Entry> {
    const { root, listings } = this.#options;
    const realFolder = folder === "."
      ? root
      : this.#list(posix.dirname(folder)).get(posix.basename(folder))?.realPath ??
        join(root, folder);
    const key = `${root}\0${realFolder}`;
    if (!listings.has(key)) listings.set(key, this.#read(realFolder));
    return listings.get(key)!;
  }

  #read(realFolder: string): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (const { name, isFile, isDirectory, isSymlink } of Deno.readDirSync(realFolder)) {
      if (isNeverTaken(name)) continue;
      const realPath = join(realFolder, name);
      const entry = isSymlink
        ? this.#follow(realPath, realFolder)
        : isFile || isDirectory
        ? { realPath, isFolder: isDirectory }
        : undefined;
      if (entry) entries.set(name.normalize("NFC"), entry);
    }
    return entries;
  }

  /** A link counts as what it leads to, unless that is outside, hidden, or a folder above it. */
  #follow(link: string, realFolder: string): Entry | undefined {
    const { root } = this.#options;
    try {
      const realPath = Deno.realPathSync(link);
      if (!isInside(realPath, root) || isInside(realFolder, realPath)) return undefined;
      const steps = realPath.slice(root.length).normalize("NFC").split(/[/\\]/).filter(Boolean);
      const isClosed = steps.some(isNeverTaken) || this.isForeign(steps.join("/"));
      const { isFile, isDirectory } = Deno.statSync(realPath);
      return !isClosed && (isFile || isDirectory) ? { realPath, isFolder: isDirectory } : undefined;
    } catch {
      return undefined;
    }
  }
}
