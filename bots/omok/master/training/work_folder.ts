/** The recipe keeps each job's result in a file, so that a run that was killed carries on from there. */

import { join } from "node:path";
import { InputError } from "../../../../lib/core/input_error.ts";
import { writeOutput } from "../../../../lib/text/output.ts";
import { isFile, makeFolder } from "../../../../lib/text/file_problem.ts";

export function readWords(file: string): Int16Array {
  return new Int16Array(Deno.readFileSync(file).slice().buffer);
}

export class WorkFolder {
  constructor(readonly path: string) {
    makeFolder(path);
  }

  /** Notes what the files are made from. If an earlier run noted other `facts`, it is `refused`. */
  async insistOn(name: string, facts: unknown, refused: string): Promise<void> {
    const text = JSON.stringify(facts);
    const file = await this.file(`${name}.json`, () => new TextEncoder().encode(text));
    if (Deno.readTextFileSync(file) === text) return;
    throw new InputError(`this folder holds ${refused}. Name a new one`, { file: this.path });
  }

  /** The path of the file `name`, which `make` fills unless an earlier run has. */
  async file(
    name: string,
    make: () => ArrayBufferView | Promise<ArrayBufferView>,
  ): Promise<string> {
    const file = join(this.path, name);
    if (isFile(file)) return file;
    const { buffer } = await make();
    await writeOutput(file, (output) => output.write(new Uint8Array(buffer)));
    return file;
  }
}
