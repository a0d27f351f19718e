/** Takes each student's files through staging, building and marking, a few students at a time. */

import { Fault } from "../core/fault.ts";
import { InputError } from "../core/input_error.ts";
import { mapAtOnce } from "../core/map_at_once.ts";
import { verbatim } from "../core/phrase.ts";
import { Builder } from "../players/build/builder.ts";
import { Cache } from "../players/build/cache.ts";
import { buildFailure } from "./build_failure.ts";
import type { Grader } from "./grader.ts";
import { allFailed, type Marksheet } from "./marks.ts";
import type { GradeOptions } from "./options.ts";
import type { Enrolled } from "./submissions/roster.ts";
import { stage } from "./submissions/stage.ts";

interface MarkingTools {
  readonly grader: Grader;
  readonly builder: Builder;
  readonly cache: Cache;
}

async function markStudent(student: Enrolled, tools: MarkingTools): Promise<Marksheet> {
  const { name, id, submission } = student, { grader, builder, cache } = tools;
  if (!submission) return { name, id, marks: [], notes: student.notes };
  using scratch = cache.scratch();
  const { path, outcome, ...staging } = stage(submission.uploads, grader.fileName, scratch.path);
  const sheet = { name, id, path, notes: [...student.notes, ...staging.notes] };
  if ("problem" in outcome) {
    const failure = { reason: "build", finding: outcome.problem } as const;
    return { ...sheet, marks: allFailed(grader.criteria, failure) };
  }
  let built;
  try {
    built = await builder.build(outcome.path, { ...grader.buildOptions, label: outcome.label });
  } catch (error) {
    if (error instanceof Fault) {
      return { ...sheet, marks: allFailed(grader.criteria, buildFailure(error.message, outcome)) };
    }
    // A missing compiler is this machine's lack, and must not cost the student any marks.
    if (!(error instanceof InputError)) throw error;
    return { ...sheet, notes: [...sheet.notes, verbatim(error.message)] };
  }
  const { marks, notes = [] } = await grader.mark(built, outcome);
  return { ...sheet, marks, notes: [...sheet.notes, ...notes] };
}

export async function markClass(
  students: readonly Enrolled[],
  grader: Grader,
  { jobs = navigator.hardwareConcurrency, sandbox, onWarning, onProgress }: GradeOptions,
): Promise<Marksheet[]> {
  await using builder = new Builder({ sandbox, onWarning });
  // That `--sandbox` cannot be kept is an error of the whole run, and not of one student.
  if (sandbox) await builder.container();
  const tools = { grader, builder, cache: new Cache() };
  let graded = 0;
  return await mapAtOnce(students, jobs, async (student) => {
    const sheet = await markStudent(student, tools);
    onProgress?.(++graded, students.length);
    return sheet;
  });
}
