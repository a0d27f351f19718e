import type { CheckResult } from "./check.ts";
import type { TextStyle } from "../core/game.ts";
import { plural, printable } from "../core/wording.ts";
import { columns } from "../text/columns.ts";
import { junitLines } from "../text/junit.ts";

export function checkText({ game, seed, bots }: CheckResult, style: TextStyle): string[] {
  const blocks = bots.flatMap(({ name, passed, checks }) => {
    const rows = checks.map(({ name, passed, detail }) => [
      passed === null ? "  -" : passed ? `  ${style.stress("ok")}` : "  FAIL",
      name,
      printable(detail),
    ]);
    return [`${printable(name)}: ${passed ? "passed" : "FAILED"}`, ...columns(rows, "l"), ""];
  });
  const passes = bots.filter(({ passed }) => passed).length;
  return [
    ...blocks,
    `${passes} of ${plural(bots.length, "bot")} passed (${game}, seed ${printable(seed)}).`,
  ];
}

/** A suite for each bot, and a case for each check. */
export function checkJunit({ seed, bots }: CheckResult): string[] {
  return junitLines(bots.map(({ name, checks }) => ({
    name,
    className: name,
    cases: checks.map(({ name, passed, detail }) => ({
      name,
      failure: passed === false ? { type: name, message: detail } : undefined,
      skipped: passed === null ? detail : undefined,
    })),
    output: [`seed ${seed}`],
  })));
}
