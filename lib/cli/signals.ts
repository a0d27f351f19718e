import { Pool } from "../arena/pool.ts";
import { killChildren } from "../seats/children.ts";
import { EXIT } from "./exit_codes.ts";
import { note } from "./notes.ts";
import { clearProgress } from "./progress.ts";

/** From now on a signal stops the bots and exits. Games are saved as they finish, not here. */
export function exitOnSignals(farewell?: string): void {
  addEventListener("unload", killChildren);
  let isStopping = false;
  const signals = Deno.build.os === "windows"
    ? ["SIGINT"] as const
    : ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) {
    Deno.addSignalListener(signal, async () => {
      // A launcher passes on the signal that a terminal has already sent to us both.
      if (isStopping) return;
      isStopping = true;
      await Pool.closeAll();
      clearProgress();
      if (farewell) note(farewell);
      Deno.exit(EXIT[signal]);
    });
  }
}
