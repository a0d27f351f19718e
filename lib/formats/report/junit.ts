import { plural } from "../../core/wording.ts";
import type { Report } from "../../report/report.ts";
import { escapeMarkup } from "../escape.ts";
import { reportText } from "./text.ts";
import { fromReport } from "./writer.ts";

interface Case {
  readonly name: string;
  readonly failure?: { readonly type: string; readonly message: string };
}

/** The gate is one test, and so is each bot's playing without a fault. */
function casesOf({ gate, standings, faults, skipped }: Report): Case[] {
  const verdicts: Case[] = !gate ? [] : [{
    name: `gate: ${gate.kind}`,
    failure: gate.decision === "pass"
      ? undefined
      : { type: gate.decision, message: gate.conclusion },
  }];
  const conduct = standings.map(({ name }): Case => {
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
  const absent = skipped.map(({ name, reason }): Case => ({
    name: `${name} plays without a fault`,
    failure: { type: "skipped", message: reason },
  }));
  return [...verdicts, ...conduct, ...absent];
}

function caseLine({ name, failure }: Case): string {
  const start = `    <testcase classname="hanpan" name="${escapeMarkup(name)}"`;
  if (!failure) return `${start}/>`;
  const message = escapeMarkup(failure.message);
  return `${start}><failure type="${failure.type}" message="${message}">${message}</failure></testcase>`;
}

export const open = fromReport((report) => {
  const cases = casesOf(report);
  const counts = `tests="${cases.length}" failures="${cases.filter((c) => c.failure).length}"`;
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${counts} errors="0">`,
    `  <testsuite name="${escapeMarkup(report.title)}" ${counts} errors="0">`,
    ...cases.map(caseLine),
    `    <system-out>${reportText(report).map(escapeMarkup).join("\n")}</system-out>`,
    "  </testsuite>",
    "</testsuites>",
  ];
});
