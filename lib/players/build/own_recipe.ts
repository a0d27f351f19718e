import { quote } from "../../core/wording.ts";
import { splitWords } from "../entry/bot_spec.ts";
import { BuildError } from "./build_error.ts";
import type { FoundProgram } from "./find_program.ts";
import type { Recipe } from "./recipes.ts";
import { MANAGED_TOOLS, type Tools } from "./tools.ts";

export const SHELL = Deno.build.os === "windows" ? ["cmd", "/c"] : ["/bin/sh", "-c"];

/** The programs on the PATH that a bot.toml's commands, or its scripts, seem to start. */
function toolNames({ toml, snapshot }: FoundProgram): string[] {
  const commands = [[toml.build ?? ""].flat().join(" "), toml.run![0]];
  // Only bare names count, as a container shows each tool, and a path could lead anywhere.
  const started = commands.flatMap((text) => text.split(/[;&|\n]+/))
    .map((command) => command.trim().split(/\s+/).find((word) => !word.includes("=")) ?? "")
    .filter((name) => /^\w[\w.+-]*$/.test(name));
  const scripts = [...snapshot.files].filter(([path]) => /(^|\/)makefile$|\.sh$/i.test(path))
    .map(([, { bytes }]) => new TextDecoder().decode(bytes));
  const mentioned = new Set([...commands, ...scripts].join(" ").match(/\w+/g));
  return [...started, ...MANAGED_TOOLS.filter((name) => mentioned.has(name))];
}

/** The commands of a bot.toml. */
export async function ownRecipe(found: FoundProgram, tools: Tools): Promise<Recipe> {
  const { build } = found.toml, [command, ...args] = found.toml.run!;
  const compilers = ["CC", "CXX"].map((name) => [name, Deno.env.get(name) ?? ""])
    .filter(([, value]) => value.trim() !== "");
  const names = new Set([
    ...toolNames(found),
    ...compilers.map(([, value]) => splitWords(value)[0]),
  ]);
  const used = await Promise.all([...names].map((name) => tools.find(name)));
  const program = /[/\\]/.test(command) ? command : (await tools.find(command))?.path;
  if (program === undefined) {
    throw new BuildError(
      `its bot.toml runs ${quote(command)}, which is not installed. ` +
        `If that is a file in its folder, write ./${command}`,
    );
  }
  return {
    tools: used.filter((tool) => tool !== undefined),
    build: typeof build === "string" ? [...SHELL, build] : build,
    env: Object.fromEntries(compilers),
    run: () => [program, ...args],
  };
}
