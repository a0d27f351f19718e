import type { CheckResult } from "./check.ts";
import type { BotCheck } from "./bot_checker.ts";
import type { FailingGame } from "./game_check.ts";
import type { TextStyle } from "../core/game.ts";
import { movesText } from "../core/game_error.ts";
import { plural, printable } from "../core/wording.ts";
import { columns } from "../text/columns.ts";
import { junitLines } from "../text/junit.ts";

/** The bots that were checked, or else the game. */
function subjectsOf({ game, passed, checks, bots }: CheckResult): readonly BotCheck[] {
  return checks ? [{ name: game, passed, checks }] : bots;
}

function failingGameText({ seats, moves }: FailingGame): string {
  const length = `${plural(seats, "seat")}, ${plural(moves.length, "move")}`;
  return `The shortest failing game found (${length}): ${movesText(moves)}`;
}

export function checkText(result: CheckResult, style: TextStyle): string[] {
  const { game, seed, bots, failing_game: failing } = result;
  const blocks = subjectsOf(result).flatMap(({ name, passed, checks }) => {
    const rows = checks.map(({ name, passed, detail }) => [
      passed === null ? "  -" : passed ? `  ${style.stress("ok")}` : "  FAIL",
      name,
      printable(detail),
    ]);
    return [`${printable(name)}: ${passed ? "passed" : "FAILED"}`, ...columns(rows, "l"), ""];
  });
  if (result.checks) {
    const verdict = `The game ${failing ? "failed" : "passed"} (seed ${printable(seed)}).`;
    return [...blocks, ...failing ? [failingGameText(failing)] : [], verdict];
  }
  const passes = bots.filter(({ passed }) => passed).length;
  return [
    ...blocks,
    `${passes} of ${plural(bots.length, "bot")} passed (${game}, seed ${printable(seed)}).`,
  ];
}

/** A suite for each bot, and a case for each check. */
export function checkJunit(result: CheckResult): string[] {
  const { seed, failing_game: failing } = result;
  return junitLines(
    subjectsOf(result).map(({ name, checks }) => ({
      name,
      className: name,
      cases: checks.map(({ name, passed, detail }) => ({
        name,
        failure: passed === false ? { type: name, message: detail } : undefined,
        skipped: passed === null ? detail : undefined,
      })),
      output: [`seed ${seed}`, ...failing ? [failingGameText(failing)] : []],
    })),
  );
}
