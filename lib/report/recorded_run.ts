import { at, InputError, type Place } from "../core/input_error.ts";
import type { Gate, RunHeader } from "../core/record.ts";
import { listed, quote } from "../core/wording.ts";
import { decodeText, type Encoding } from "../text/decode.ts";
import { fileIdentity } from "../text/file_identity.ts";
import { textLines } from "../text/lines.ts";
import { fileLabel, gather, MIB, readChunks } from "../text/read_file.ts";
import type { Shard } from "./coverage.ts";
import { commonHeader, mergedGames, type NamedPart } from "./merge.ts";
import { checkPartCount, partsOf } from "./parts.ts";
import type { Played, Report } from "./report.ts";
import { ResultsTable } from "./results_table.ts";
import { type Rereadable, Scratch } from "../text/scratch.ts";
import { NO_HEADER, Tally } from "./tally.ts";

const MAX_TABLE_BYTES = 64 * MIB;

export interface ReadRunOptions {
  /** Detected if absent. */
  readonly encoding?: Encoding;
  /** Hears of what is odd about a file, as opposed to the run. */
  readonly warn?: (message: string) => void;
}

/** JSON near the top means a run file, so that one with a stray first line is refused as such. */
function kindOf(bytes: Rereadable, encoding?: Encoding): "run" | "table" | "empty" {
  const top = textLines(bytes(), encoding).map(({ text }) => text.trim())
    .filter((text) => text !== "").take(3).toArray();
  if (top.length === 0) return "empty";
  return top.some((text) => /^\[?\{\s*("|$)/.test(text)) ? "run" : "table";
}

/** One run, read from run files and their shards or from tables of results. */
export class RecordedRun implements Disposable {
  readonly header: RunHeader = NO_HEADER;
  readonly #shards: readonly Shard[] = [];
  readonly #scratch = new Scratch();
  readonly #parts: NamedPart[] = [];
  readonly #warn: (message: string) => void;
  #table?: ResultsTable;

  /** `-` is standard input. A file named twice is read once. */
  constructor(paths: readonly string[], { encoding, warn = () => {} }: ReadRunOptions = {}) {
    this.#warn = warn;
    try {
      const files = new Map(paths.map((path) => [fileIdentity(path) ?? path, path]));
      const empty = [...files.values()]
        .filter((path) => !at({ file: fileLabel(path) }, () => this.#read(path, encoding)));
      const run = commonHeader(this.#parts);
      if (run) [this.header, this.#shards] = [run.header, run.shards];
      else if (!this.#table?.names.length) {
        throw new InputError(
          `${listed(paths.slice(0, 3).map(fileLabel))}: found no games to report`,
        );
      }
      for (const path of empty) warn(`${fileLabel(path)} is empty`);
      this.#warnOfNearNames();
    } catch (error) {
      this[Symbol.dispose]();
      throw error;
    }
  }

  /** Says whether the file held anything. */
  #read(path: string, encoding?: Encoding): boolean {
    const bytes = fileIdentity(path)
      ? () => readChunks(path)
      : this.#scratch.keep(readChunks(path));
    const kind = kindOf(bytes, encoding);
    if (kind === "empty") return false;
    if (kind === "run" ? this.#table : this.#parts.length > 0) {
      throw new InputError("run files and tables of results do not mix. Report them apart");
    }
    if (kind === "run") {
      const parts = partsOf(() => textLines(bytes(), encoding), this.#scratch);
      checkPartCount(this.#parts.push(...parts.map((lines) => ({ file: fileLabel(path), lines }))));
    } else {
      (this.#table ??= new ResultsTable()).read(
        decodeText(gather(bytes(), MAX_TABLE_BYTES), encoding),
      );
    }
    return true;
  }

  #warnOfNearNames(): void {
    const key = (name: string): string =>
      name.normalize("NFKC").toLowerCase().replace(/\s|[.,;:]+$/g, "");
    for (const names of Map.groupBy(this.#table?.names ?? [], key).values()) {
      if (names.length === 1) continue;
      const shown = listed(names.map((name) => quote(name)));
      this.#warn(`${shown} count as different bots. If they are one, spell it one way`);
    }
  }

  /** Each game once, in schedule order. Every call reads the files again. */
  games(onTorn?: (place: Place) => void): Iterable<Played> {
    return this.#table?.games() ?? mergedGames(this.#parts, onTorn);
  }

  /** `gate` takes the place of any that the run was played under. */
  report(gate?: Gate): Report {
    const tally = new Tally(this.header, gate, this.#shards);
    const onTorn = ({ file, line }: Place): void =>
      this.#warn(`${file}, line ${line}: this line was cut short, and is left out`);
    for (const game of this.games(onTorn)) tally.add(game);
    return tally.report();
  }

  [Symbol.dispose](): void {
    this.#scratch[Symbol.dispose]();
  }
}

/**
 * The report on run files, their shards in any order, or tables of results.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { readReport } from "hanpan";
 *
 * assert.equal(readReport(["fixtures/results/club.csv"]).games, 20);
 * ```
 */
export function readReport(
  paths: readonly string[],
  options: ReadRunOptions & { readonly gate?: Gate } = {},
): Report {
  using run = new RecordedRun(paths, options);
  return run.report(options.gate);
}
