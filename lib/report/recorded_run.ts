import { at, InputError, type Place } from "../core/input_error.ts";
import type { Gate, RunHeader } from "../core/record.ts";
import { listed, quote } from "../core/wording.ts";
import { decodeText } from "../text/decode.ts";
import type { Encoding } from "../text/encodings.ts";
import { fileIdentity } from "../text/file_identity.ts";
import { textLines } from "../text/lines.ts";
import { fileLabel, gather, MIB, readChunks } from "../text/read_file.ts";
import type { Shard } from "./completeness.ts";
import { commonHeader, type FileSegment, mergedGames } from "./merge.ts";
import { checkSegmentCount, segmentsOf } from "./segments.ts";
import type { Report, ReportGame } from "./report.ts";
import { ResultsTable } from "./results_table.ts";
import { type Rereadable, Scratch } from "../text/scratch.ts";
import { NO_HEADER, Tally } from "./tally.ts";

const MAX_TABLE_BYTES = 64 * MIB;

export interface ReadRunOptions {
  /** Detected if absent. */
  readonly encoding?: Encoding;
  /** Gets warnings about the files. Those about the run are in the report. */
  readonly warn?: (message: string) => void;
}

/** JSON in the first three lines means a run file, even after a stray line. */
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
  readonly #segments: FileSegment[] = [];
  readonly #warn: (message: string) => void;
  #table?: ResultsTable;

  /** `-` is standard input. A file named twice is read once. */
  constructor(paths: readonly string[], { encoding, warn = () => {} }: ReadRunOptions = {}) {
    this.#warn = warn;
    try {
      const files = new Map(paths.map((path) => [fileIdentity(path) ?? path, path]));
      const empty = [...files.values()]
        .filter((path) => !at({ file: fileLabel(path) }, () => this.#read(path, encoding)));
      const run = commonHeader(this.#segments);
      if (run) [this.header, this.#shards] = [run.header, run.shards];
      else if (!this.#table?.names.length) {
        const file = listed(paths.slice(0, 3).map(fileLabel));
        throw new InputError(`${file}: found no games to report`);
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
    if (kind === "run" ? this.#table : this.#segments.length > 0) {
      throw new InputError("run files and tables of results do not mix. Report them apart");
    }
    if (kind === "run") {
      const segments = segmentsOf(() => textLines(bytes(), encoding), this.#scratch);
      checkSegmentCount(
        this.#segments.push(...segments.map((lines) => ({ file: fileLabel(path), lines }))),
      );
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
  games(onTorn?: (place: Place) => void): Iterable<ReportGame> {
    return this.#table?.games() ?? mergedGames(this.#segments, onTorn);
  }

  /** `gate` replaces the one in the header. */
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
