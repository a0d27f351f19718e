import { plural } from "../../core/wording.ts";
import type { Report } from "../report.ts";
import { junitLines, type TestCase } from "../../text/junit.ts";
import { reportText } from "./text.ts";
import { fromReport } from "./writer.ts";

/** The gate is one test, and so is each bot's playing without a fault. */
function casesOf({ gate, standings, faults, skipped }: Report): TestCase[] {
  const verdicts: TestCase[] = !gate ? [] : [{
    name: `gate: ${gate.kind}`,
    failure: gate.decision === "pass"
      ? undefined
      : { type: gate.decision, message: gate.conclusion },
  }];
  const conduct = standings.map(({ name }): TestCase => {
    const message = faults.filter((fault) => fault.name === name)
      .map(({ reason, count, index, detail }) =>
        `${reason} in ${plural(count, "game")}, first in game ${index}${
          detail ? `: ${detail}` : ""
        }`
      ).join("; ");
    return {
      name: `${name} plays without a fault`,
      failure: message ? { type: "fault", message } : undefined,
    };
  });
  const absent = skipped.map(({ name, reason }): TestCase => ({
    name: `${name} plays without a fault`,
    failure: { type: "skipped", message: reason },
  }));
  return [...verdicts, ...conduct, ...absent];
}

export const open = fromReport((report) =>
  junitLines([
    { name: report.title, className: "hanpan", cases: casesOf(report), output: reportText(report) },
  ])
);
