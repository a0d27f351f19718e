import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { InputError } from "../core/input_error.ts";
import { fileIdentity } from "../formats/file_identity.ts";
import { textLines } from "../formats/lines.ts";
import { readChunks } from "../formats/read_file.ts";

/** The arguments that can name a file to read. Flags say so by taking a `<file>`. */
const FILE_ARGUMENTS = ["file", "cards", "calls", "bot"];

function inputsOf(command: CommandUnknownOpts): string[] {
  const flags = command.options.filter(({ flags, long }) =>
    flags.endsWith("<file>") && long !== "--output"
  );
  return [
    ...command.registeredArguments.flatMap((argument, index) =>
      FILE_ARGUMENTS.includes(argument.name()) ? command.processedArgs[index] : []
    ),
    ...flags.map((flag) => command.getOptionValue(flag.attributeName())),
  ].filter((value) => typeof value === "string");
}

function isRunFile(path: string): boolean {
  try {
    const [first] = textLines(readChunks(path));
    return /^\s*\{\s*"type"\s*:\s*"run"/.test(first?.text ?? "");
  } catch {
    return false;
  }
}

/** Keeps a slip after `--output` from destroying a run file, or a file that the command reads. */
export function guardOutput(command: CommandUnknownOpts, file: string): void {
  const target = fileIdentity(file);
  if (target === undefined) return;
  if (
    inputsOf(command).some((input) => fileIdentity(input === "-" ? "/dev/stdin" : input) === target)
  ) {
    throw new InputError("this file is also an input, and would be lost. Name another --output", {
      file,
    });
  }
  // A command that can resume a run has more to say about one.
  const resumes = command.options.some(({ long }) => long === "--resume");
  if (resumes || command.getOptionValue("force") || !isRunFile(file)) return;
  throw new InputError("this is a run file. Add --force to replace it", { file });
}
