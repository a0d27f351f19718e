/** A command sets `Deno.exitCode` before it prints, so that a closed pipe keeps the verdict. */
export const EXIT = {
  done: 0,
  failed: 1,
  badInput: 2,
  undecided: 3,
  broken: 4,
  SIGHUP: 129,
  SIGINT: 130,
  SIGBREAK: 130,
  SIGTERM: 143,
} as const;

/** The signals that ask a program to stop. On Windows they are Ctrl-C and Ctrl-Break. */
export const STOP_SIGNALS = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"] as const
  : ["SIGINT", "SIGTERM", "SIGHUP"] as const;
