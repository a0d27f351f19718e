import type { Phrase } from "../core/phrase.ts";
import type { Exhibit, Failure } from "./marks.ts";
import type { StagedProgram } from "./submissions/stage.ts";

const LINES_BEFORE = 2;

/** By what the compiler says. Only messages that have one likely meaning are here. */
const CAUSES: readonly [RegExp, Phrase][] = [
  [/expected (['‘][=,]['’],? (or )?)*['‘];['’]|';' expected/, {
    en: "A semicolon is missing, on that line or at the end of the one before it.",
    ko: "그 줄이나 바로 윗줄 끝에 세미콜론(;)이 빠졌습니다.",
  }],
  [/undeclared|was not declared|cannot find symbol/, {
    en: "A name is used that was never declared. Check its spelling, and the includes or imports.",
    ko:
      "선언하지 않은 이름을 썼습니다. 철자가 맞는지, 필요한 include나 import가 있는지 확인하세요.",
  }],
  [/at end of input|reached end of file/, {
    en: "A closing brace is missing. Every { needs its }.",
    ko: "닫는 중괄호가 빠졌습니다. {와 }의 짝을 확인하세요.",
  }],
  [/unexpected indent|expected an indented|unindent does not|inconsistent use of tabs/, {
    en: "That line is not indented as the lines around it need.",
    ko: "그 줄의 들여쓰기가 맞지 않습니다.",
  }],
];

/** The line that the compiler points at, with a few before it. */
function codeAt(message: string, { texts }: StagedProgram): Exhibit[] {
  const [, file, line] = /^(.+?):(\d+)[:,]/.exec(message) ?? [];
  const [, text] = [...texts].find(([path]) => `/${path}`.endsWith(`/${file}`)) ?? [];
  if (text === undefined) return [];
  const lines = text.split(/\r?\n/).map((code, index) => `${index + 1}`.padStart(4) + `  ${code}`)
    .slice(Math.max(0, Number(line) - 1 - LINES_BEFORE), Number(line));
  return [{ title: { en: "Your code there", ko: "오류가 난 부분" }, text: lines.join("\n") }];
}

export function buildFailure(said: string, program: StagedProgram): Failure {
  const message = said.replace(/^\.\//, "").replace(/^\. /, "The folder ").replace(/ in \. /, " ");
  const hint = CAUSES.find(([pattern]) => pattern.test(message))?.[1];
  const sentence = message.replace(/\.?$/, ".");
  return {
    reason: "build",
    finding: { en: `It does not compile: ${sentence}`, ko: `컴파일 오류입니다. ${sentence}` },
    cause: hint && { code: "compile-error", hint },
    exhibits: codeAt(message, program),
  };
}
