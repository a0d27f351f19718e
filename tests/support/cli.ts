import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");
/** The command line that starts hanpan from any folder. */
export const HANPAN = [Deno.execPath(), "run", "-A", "-c", `${ROOT}/deno.json`, `${ROOT}/main.ts`];

export interface RunOptions {
  cwd?: string;
  stdin?: string | Uint8Array;
  env?: Record<string, string>;
}

export async function runProgram(words: string[], { cwd = ROOT, stdin, env }: RunOptions = {}) {
  const child = new Deno.Command(words[0], {
    args: words.slice(1),
    cwd,
    env,
    stdin: stdin === undefined ? "null" : "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const fed = stdin === undefined
    ? undefined
    : new Blob([stdin as BlobPart]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await fed;
  const decoder = new TextDecoder();
  return { code, out: decoder.decode(stdout), err: decoder.decode(stderr) };
}

/** Runs the real command line. Text is split at spaces; an array is taken as it is. */
export function hanpan(args: string | string[], options?: RunOptions) {
  return runProgram([...HANPAN, ...typeof args === "string" ? args.split(" ") : args], options);
}

/** Runs a command that must succeed, and gives its standard output. */
export async function output(args: string | string[], options?: RunOptions) {
  const { code, out, err } = await hanpan(args, options);
  assert.equal(code, 0, err);
  return out;
}

/** Runs a command that must be refused as bad input, with a message that matches. */
export async function assertRefused(
  args: string | string[],
  message: RegExp,
  options?: RunOptions,
) {
  const { code, out, err } = await hanpan(args, options);
  assert.match(err, message);
  assert.doesNotMatch(err, /\n\s+at /);
  assert.deepEqual({ code, out }, { code: 2, out: "" });
}

/** A temporary folder holding `files`, for `using`. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const cwd = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "hanpan-" }));
  const write = (name: string, content: string | Uint8Array) => {
    Deno.mkdirSync(`${cwd}/${name}`.replace(/\/[^/]*$/, ""), { recursive: true });
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    Deno.writeFileSync(`${cwd}/${name}`, bytes);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    cwd,
    write,
    read: (name: string) => Deno.readTextFileSync(`${cwd}/${name}`),
    [Symbol.dispose]: () => Deno.removeSync(cwd, { recursive: true }),
  };
}

export function parseLines(text: string) {
  return text.trimEnd().split("\n").map((line) => JSON.parse(line));
}

/** The game lines of a tournament. */
export async function gamesOf(command: string, options?: RunOptions) {
  return parseLines(await output(`${command} -o -`, options)).slice(1);
}

/** A JSON Lines file under tests/data. */
export function dataLines(name: string) {
  return parseLines(Deno.readTextFileSync(`${ROOT}/tests/data/${name}`));
}
