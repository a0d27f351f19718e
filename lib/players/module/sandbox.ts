import { relative } from "node:path";
import { pathToFileURL } from "node:url";
import type { Bot } from "../../core/bot.ts";
import { Fault } from "../../core/fault.ts";
import { isFault } from "../../core/record.ts";
import { ownPath } from "../../core/root.ts";
import { clip, quote } from "../../core/wording.ts";
import type { BotProcess, Launch } from "../process/bot_process.ts";
import type { Entrant, Sandbox } from "../entry/entrant.ts";
import { DEFAULT_MEMORY_MIB } from "../limits.ts";
import {
  type Deadline,
  moveDeadline,
  type RunContext,
  type Seating,
  startupDeadline,
} from "../player.ts";
import type { Protocol } from "../process/process_player.ts";
import { type HostReply, type HostRequest, REPLY_MARK } from "./sandbox_messages.ts";

/** Deno splits a permission's paths at every comma, so a path with one is given from the root. */
function pathList(paths: readonly string[], root: string): string {
  const spelled = paths.map((path) => path.includes(",") ? relative(root, path) || "." : path);
  const bad = spelled.find((path) => path.includes(","));
  if (bad) {
    throw new Fault("crash", `the sandbox cannot take the comma in ${quote(bad)}. Rename it`);
  }
  return spelled.join(",");
}

function restrictions({ root, denied }: Sandbox): string[] {
  return [
    "--no-remote",
    "--cached-only",
    "--frozen",
    `--allow-read=${pathList([root, ...["lib", "bots", "fixtures"].map(ownPath)], root)}`,
    ...denied.length > 0 ? [`--deny-read=${pathList(denied, root)}`] : [],
  ];
}

function hostLaunch(sandbox: Sandbox | undefined, memoryMib: number): Launch {
  const words = [
    Deno.execPath(),
    "run",
    "--quiet",
    "--no-prompt",
    "--no-check",
    `--config=${ownPath("deno.json")}`,
    ...sandbox ? restrictions(sandbox) : ["--allow-all", "--no-lock"],
    `--v8-flags=--max-old-space-size=${memoryMib >> 1}`,
    ownPath("lib/players/module/sandbox_host.ts"),
  ];
  const folder = sandbox?.root.includes(",") ? sandbox.root : undefined;
  return { words, folder, env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1" }, memoryMib };
}

/** The bot shares the host's process, so it could forge a reply. Each one is checked. */
function readReply(line: string): HostReply | undefined {
  if (!line.startsWith(REPLY_MARK)) return undefined;
  let reply: HostReply;
  try {
    reply = { ...JSON.parse(line.slice(REPLY_MARK.length)) };
  } catch {
    throw new Fault("protocol", "wrote over its host's reply");
  }
  if (reply.fault === undefined) return reply;
  throw new Fault(isFault(reply.fault) ? reply.fault : "protocol", clip(`${reply.evidence}`, 500));
}

type Unsent<R = HostRequest> = R extends HostRequest ? Omit<R, "logging"> : never;

function ask(process: BotProcess, request: Unsent, deadline: Deadline): Promise<HostReply> {
  process.send(`${JSON.stringify({ ...request, logging: process.log !== undefined })}\n`);
  return process.read(deadline, readReply);
}

/**
 * A module in a Deno process of its own, which may do nothing but read its folder.
 * With no sandbox it is a trusted module, being tried where a bad import can be killed.
 */
export function sandboxProtocol(
  { options, limits }: Entrant,
  path: string,
  sandbox: Sandbox | undefined,
  { rules: { game, settings }, seed }: RunContext,
): Protocol {
  return {
    launch: hostLaunch(sandbox, limits.memory ?? DEFAULT_MEMORY_MIB),
    restartsIfReuseFails: false,

    async handshake(process: BotProcess): Promise<void> {
      const load = { url: pathToFileURL(path).href, seed, game: game.name, settings, options };
      await ask(process, { load }, startupDeadline(limits, "end to its import"));
    },

    async begin(process: BotProcess, seating: Seating): Promise<Bot> {
      const { seat, seats, key, round, deal, settings, clock } = seating;
      const begin = { seat, seats, key, round, deal, settings };
      await ask(process, { begin }, startupDeadline(limits, "end to its setup"));
      let sent = 0;
      return {
        async move({ history }, limits) {
          const turn = { moves: history.slice(sent), limits };
          sent = history.length;
          return Number((await ask(process, { turn }, moveDeadline(clock))).move);
        },
      };
    },
  };
}
