import type { Phrase } from "../core/phrase.ts";
import type { BuildOptions, BuiltProgram } from "../players/build/builder.ts";
import type { Criterion, Mark } from "./marks.ts";
import type { StagedProgram } from "./submissions/stage.ts";

export interface Marking {
  readonly marks: readonly Mark[];
  readonly notes?: readonly Phrase[];
}

/** Marks one program after another on the same criteria. Several may be marked at once. */
export interface Grader {
  readonly task: string;
  readonly title: Phrase;
  readonly seed?: string;
  /** What its file is likely to be called, among several. */
  readonly fileName: RegExp;
  readonly criteria: readonly Criterion[];
  readonly buildOptions: BuildOptions;
  mark(built: BuiltProgram, staged: StagedProgram): Promise<Marking>;
}
