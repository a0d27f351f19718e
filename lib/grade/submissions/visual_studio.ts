/** Lets the usual first-year code for Visual Studio build elsewhere. Its line numbers stay. */

const WINDOWS_HEADER =
  /^[ \t]*#[ \t]*include[ \t]*[<"](conio|windows|tchar|crtdbg|sdkddkver|stdafx|pch)\.h[>"]/gim;
const VOID_MAIN = /\bvoid(\s+)main\s*\(\s*(?:void\s*)?\)/;

/** `strcpy_s` and the like are left alone, as their arguments differ. */
const SAFE_FUNCTIONS = ["scanf", "sscanf", "fscanf", "printf", "fprintf"];
const FROM_HEADERS: readonly [RegExp, string][] = [
  [/^_?getche?$/, "() getchar()"],
  [/^_?kbhit$/, "() 1"],
  [/^(Sleep|Beep|SetConsole\w+|clrscr)$/, "(...) ((void)0)"],
  [/^GetStdHandle$/, "(...) 0"],
  [/^_tmain$/, " main"],
  [/^_TCHAR$/, " char"],
];

/**
 * The text of a C or C++ file with stand-ins for what only Windows has, or undefined if it needs
 * none. `code` has no comments or strings, and `hasFile` says which headers the student has.
 */
export function withStandIns(
  text: string,
  code: string,
  hasFile: (name: string) => boolean,
): string | undefined {
  const portable = text.replace(WINDOWS_HEADER, (line, name) => hasFile(`${name}.h`) ? line : "");
  // Code that asks which system it is on has its own answer for this one.
  if (/#\s*if.*(_WIN32|_WIN64|_MSC_VER)/.test(code)) return undefined;
  const words = [...new Set(code.match(/\w+/g))];
  const hadHeader = portable !== text || /\b_tmain\b/.test(code);
  const macros = words.flatMap((word) => {
    if (SAFE_FUNCTIONS.some((name) => word === `${name}_s`)) return `${word} ${word.slice(0, -2)}`;
    const body = hadHeader && FROM_HEADERS.find(([names]) => names.test(word))?.[1];
    return body ? word + body : [];
  });
  const hasVoidMain = VOID_MAIN.test(code);
  if (!hadHeader && macros.length === 0 && !hasVoidMain) return undefined;
  return [
    ...(hadHeader ? ["stdio", "stdlib", "string"] : []).map((name) => `#include <${name}.h>`),
    ...macros.map((macro) => `#define ${macro}`),
    "#line 1",
    hasVoidMain ? portable.replace(new RegExp(VOID_MAIN, "g"), "void$1void_main(void)") : portable,
    hasVoidMain ? "int main(void) { void_main(); return 0; }\n" : "",
  ].join("\n");
}
