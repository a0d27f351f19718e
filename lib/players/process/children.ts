/**
 * Makes sure that no bot's process outlives hanpan or outgrows its memory. Each bot leads a process
 * group, so whatever it starts is counted and killed with it. The main thread watches them;
 * workers report to it, because a worker may be busy or gone when a signal comes.
 */

export type ChildEvent =
  | { readonly started: number; readonly memoryMib: number; readonly peakMib?: Int32Array }
  | { readonly ended: number };

const HAS_GROUPS = Deno.build.os !== "windows";
const POLL_MS = 250;

/** When hanpan ends, even by `kill -9`, this script kills the groups on the last line it read. */
const WATCHDOG =
  'while read -r line; do groups=$line; done; for g in $groups; do kill -9 "-$g"; done';

const watched = new Map<
  number,
  { memoryMib: number; peakMib?: Int32Array; onOverMemory(): void }
>();
let watchdog: { process: Deno.ChildProcess; input: WritableStreamDefaultWriter } | undefined;
let poller: ReturnType<typeof setInterval> | undefined;
let pageKib: number | undefined;
let polling: Promise<void> | undefined;

export function signalGroup(pid: number, signal: "SIGKILL" | "SIGSTOP"): void {
  try {
    Deno.kill(HAS_GROUPS ? -pid : pid, signal);
  } catch {
    // It is gone already.
  }
}

async function outputOf(script: string): Promise<string> {
  const command = new Deno.Command("/bin/sh", { args: ["-c", script], stderr: "null" });
  return new TextDecoder().decode((await command.output()).stdout);
}

interface ProcessRow {
  readonly parent: number;
  readonly group: number;
  readonly kib: number;
}

/** Every process, by its id. Deno would need every permission to read /proc itself. */
async function processTable(): Promise<Map<number, ProcessRow>> {
  const onLinux = Deno.build.os === "linux";
  // Linux counts in pages, which are 16 or 64 KiB on some kernels.
  if (onLinux) pageKib ??= Number(await outputOf("getconf PAGESIZE")) / 1024 || 4;
  const script = onLinux ? "cat /proc/[0-9]*/stat" : "ps -A -o pid= -o ppid= -o pgid= -o rss=";
  return new Map(
    (await outputOf(script)).split("\n").map((line) => {
      const fields = line.slice(line.lastIndexOf(")") + 1).trim().split(/\s+/).map(Number);
      const kib = onLinux ? fields[21] * pageKib! : fields[3];
      return [parseInt(line), { parent: fields[1], group: fields[2], kib }];
    }),
  );
}

async function checkMemory(): Promise<void> {
  const table = await processTable(), used = new Map<number, number>();
  for (const row of table.values()) {
    // A process that has left its bot's group still descends from one that is in it.
    let owner: ProcessRow | undefined = row;
    for (let steps = 0; owner && !watched.has(owner.group) && steps < table.size; steps++) {
      owner = table.get(owner.parent);
    }
    if (owner) used.set(owner.group, (used.get(owner.group) ?? 0) + row.kib);
  }
  for (const [pid, child] of watched) {
    const mib = Math.ceil((used.get(pid) ?? 0) / 1024);
    if (child.peakMib) child.peakMib[0] = Math.max(child.peakMib[0], mib);
    if (mib <= child.memoryMib) continue;
    // Stopped, not killed, so that its own thread can say why before it sees it die.
    signalGroup(pid, "SIGSTOP");
    child.onOverMemory();
  }
}

function startWatch(): void {
  if (!HAS_GROUPS || watchdog) return;
  const options = { stdin: "piped", stdout: "null", stderr: "null", detached: true } as const;
  const process = new Deno.Command("/bin/sh", { args: ["-c", WATCHDOG], ...options }).spawn();
  watchdog = { process, input: process.stdin.getWriter() };
  // A poll that cannot start, on a machine out of processes, is simply tried again.
  const poll = (): Promise<void> =>
    checkMemory().catch(() => {}).finally(() => polling = undefined);
  poller = setInterval(() => polling ??= poll(), POLL_MS);
}

function tellWatchdog(): void {
  watchdog?.input.write(new TextEncoder().encode(`${[...watched.keys()].join(" ")}\n`))
    .catch(() => {});
}

/** On the main thread: acts on a report from any thread. */
export function recordChild(event: ChildEvent, onOverMemory: (pid: number) => void): void {
  if ("ended" in event) {
    if (!watched.delete(event.ended)) return;
  } else {
    const { started, memoryMib, peakMib } = event;
    startWatch();
    watched.set(started, { memoryMib, peakMib, onOverMemory: () => onOverMemory(started) });
  }
  tellWatchdog();
}

const overMemoryHandlers = new Map<number, () => void>();

/** On the thread that started `pid`: it has outgrown its memory. */
export function childOverMemory(pid: number): void {
  overMemoryHandlers.get(pid)?.();
}

let report = (event: ChildEvent): void => recordChild(event, childOverMemory);

/** On a worker: says how reports reach the main thread. */
export function reportChildrenTo(send: (event: ChildEvent) => void): void {
  report = send;
}

/** Watches a process that this thread started, until the function returned is called. */
export function watchChild(
  pid: number,
  memoryMib: number,
  onOverMemory: () => void,
  peakMib?: Int32Array,
): () => void {
  overMemoryHandlers.set(pid, onOverMemory);
  report({ started: pid, memoryMib, peakMib });
  return () => {
    if (overMemoryHandlers.delete(pid)) report({ ended: pid });
  };
}

/** Kills every bot's process now, for a program about to exit. */
export function killChildren(): void {
  for (const pid of watched.keys()) signalGroup(pid, "SIGKILL");
}

/** Ends the watch if nothing is left to watch, so that a script or a test can end cleanly. */
export async function endWatch(): Promise<void> {
  if (watched.size > 0 || !watchdog) return;
  const { process, input } = watchdog;
  watchdog = undefined;
  clearInterval(poller);
  await input.close().catch(() => {});
  await Promise.all([process.status, polling]);
}
