// Records what a release's scripts print. See README.md.
import { RELEASES, runLines, runScript, scriptsOf } from "./scripts.ts";

const [release, checkout] = Deno.args;
const root = Deno.realPathSync(checkout);
const runFiles = `${RELEASES}/${release}/run_files`;
for (const { name } of [...Deno.readDirSync(runFiles)]) {
  if (name.endsWith(".jsonl")) Deno.removeSync(`${runFiles}/${name}`);
}
await runLines("make.sh", runFiles, root);
for (const name of scriptsOf(release)) {
  const steps = await runScript(release, name, root);
  for (const { code, command, err } of steps) console.log(`${code}  ${command}\n${err}`.trim());
  const lines = steps.map(({ command, code, out }) =>
    `${JSON.stringify({ command, code, out })}\n`
  );
  Deno.writeTextFileSync(`${RELEASES}/${release}/${name}/expected.jsonl`, lines.join(""));
}
