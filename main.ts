import { withoutLauncherFlag } from "./lib/cli/launcher.ts";
import { exitCodeFor, run } from "./lib/cli/run.ts";

// Deno would exit with 1, which scripts take for a verdict.
addEventListener("unhandledrejection", (event) => Deno.exit(exitCodeFor(event.reason)));
addEventListener("error", (event) => Deno.exit(exitCodeFor(event.error)));

Deno.exit(await run(withoutLauncherFlag(Deno.args)));
