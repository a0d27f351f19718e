/**
 * Finds the files that a source file may need, without running anything. It errs towards too many:
 * a name that matches no file costs nothing.
 */

import { posix } from "node:path";
import { isHeader, javaNames, languageOf, type Scanned } from "./languages.ts";

const MAX_PATH_LENGTH = 260;

/** A string as a path, where `*` stands for whatever the program fills in. */
export function pathPattern(string: string): string | undefined {
  if (string.length > MAX_PATH_LENGTH) return undefined;
  return string.replace(/\\+/g, "/").replace(/\$?\{[^}]*\}|%[\d.]*[a-z]+/g, "*")
    .replace(/\*+/g, "*").replace(/^\*?\//, "");
}

function pythonImports({ code }: Scanned): string[] {
  const statements = code.matchAll(
    /(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import[ \t]+(\([^)]{0,2000}\)|[^\n;]*)/gm,
  );
  return [...statements].flatMap(([, from, list]) => {
    const names = list.replace(/[()]/g, "").split(",").map((name) => name.trim().split(/\s/)[0]);
    const modules = from === undefined ? names : /^\.+$/.test(from) ? names : [from];
    // A package is taken whole, so only the first part of a name matters.
    const firstParts = modules.map((name) => name.replace(/^\.+/, "").split(".")[0]);
    return firstParts.flatMap((name) => [`${name}.py`, name]);
  });
}

function javaUses(scanned: Scanned): string[] {
  const declared = new Set(javaNames(scanned).types);
  const words = new Set(scanned.code.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu));
  const imported = [...scanned.code.matchAll(/\bimport\s+(?:static\s+)?([^;\s]+)\.[^.;\s]+\s*;/g)]
    .map(([, from]) => from.replaceAll(".", "/"));
  return [
    ...[...words].filter((word) => !declared.has(word)).map((word) => `${word}.java`),
    ...imported.flatMap((path) => [path, `${path}.java`]),
  ];
}

/** Paths, from the file's folder or the working folder. Some are patterns. */
export function referencesOf(path: string, scanned: Scanned): string[] {
  const language = languageOf(path);
  const stem = posix.parse(path).name;
  return [
    ...scanned.strings.flatMap((string) => pathPattern(string) ?? []),
    ...language === "python" ? pythonImports(scanned) : [],
    ...language === "java" ? javaUses(scanned) : [],
    ...language === "module" ? ["deno.json", "deno.jsonc"] : [],
    // What a header declares is usually defined in the file of the same name.
    ...isHeader(path) ? ["c", "cpp", "cc", "cxx"].map((extension) => `${stem}.${extension}`) : [],
  ];
}
