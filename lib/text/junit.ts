import { escapeMarkup } from "./escape.ts";

export interface TestCase {
  readonly name: string;
  readonly failure?: { readonly type: string; readonly message: string };
  /** Why it was not run. */
  readonly skipped?: string;
}

export interface TestSuite {
  readonly name: string;
  /** What CI tools group its cases under. */
  readonly className: string;
  readonly cases: readonly TestCase[];
  readonly output?: readonly string[];
}

/** CI tools want a time. It is always 0, so that one seed gives the same bytes. */
const TIME = 'time="0"';

function caseLine({ name, failure, skipped }: TestCase, className: string): string {
  const start = `    <testcase classname="${escapeMarkup(className)}" name="${
    escapeMarkup(name)
  }" ${TIME}`;
  if (skipped !== undefined) {
    return `${start}><skipped message="${escapeMarkup(skipped)}"/></testcase>`;
  }
  if (!failure) return `${start}/>`;
  const message = escapeMarkup(failure.message);
  return `${start}><failure type="${failure.type}" message="${message}">${message}</failure></testcase>`;
}

function counts(cases: readonly TestCase[]): string {
  const failures = cases.filter(({ failure }) => failure).length;
  return `tests="${cases.length}" failures="${failures}" errors="0" ${TIME}`;
}

export function junitLines(suites: readonly TestSuite[]): string[] {
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${counts(suites.flatMap(({ cases }) => cases))}>`,
    ...suites.flatMap(({ name, className, cases, output }) => [
      `  <testsuite name="${escapeMarkup(name)}" ${counts(cases)}>`,
      ...cases.map((test) => caseLine(test, className)),
      ...output ? [`    <system-out>${output.map(escapeMarkup).join("\n")}</system-out>`] : [],
      "  </testsuite>",
    ]),
    "</testsuites>",
  ];
}
