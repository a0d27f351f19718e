/** The program that a sandboxed bot runs in. It keeps its own copy of what its seat can see. */

import type { Bot, BotModule } from "../../core/bot.ts";
import type { State } from "../../core/game.ts";
import { Stream } from "../../core/rng.ts";
import { clip } from "../../core/wording.ts";
import { writeAll } from "../../text/write_all.ts";
import { findGame } from "../../games/registry.ts";
import { BotGlobals } from "./bot_globals.ts";
import {
  type Caller,
  crashFrom,
  defaultExportOf,
  isPromiseLike,
  setUpModule,
} from "./user_code.ts";
import {
  type HostReply,
  type HostRequest,
  type LoadRequest,
  REPLY_MARK,
} from "./sandbox_messages.ts";

const { stdin, stdout, exit } = Deno;
/** Well short of a flood, so that keeping a log changes no game. */
const MAX_LOGGED_A_TURN = 1 << 20;
let logging = false;
let logRoom = 0;
let loaded: LoadRequest & { module: BotModule };
let seated: { bot: Bot; state: State; seat: number };

function print(text: string): void {
  if (!logging || logRoom <= 0) return;
  writeAll(stdout, `${clip(text, logRoom)}\n`);
  logRoom -= text.length + 1;
}

const caller: Caller = (call) => {
  const answer = call();
  return isPromiseLike(answer) ? BotGlobals.current!.watch(answer) : answer;
};

async function serve(request: HostRequest): Promise<HostReply> {
  logging = request.logging;
  logRoom = MAX_LOGGED_A_TURN;
  if ("load" in request) {
    const { load } = request;
    BotGlobals.current = BotGlobals.forImport(load.seed, print);
    // The name is computed, so Deno checks the read permission for every file that this imports.
    loaded = { ...load, module: defaultExportOf(await import(load.url)) };
    for (const shared of [load.settings, load.options]) Object.freeze(shared);
    return {};
  }
  if ("begin" in request) {
    const { seat, seats, key, round, deal } = request.begin;
    const { game, options, module } = loaded;
    const settings = Object.freeze(request.begin.settings) ?? loaded.settings;
    BotGlobals.current = new BotGlobals(key, round, print);
    const rng = new Stream(key, round);
    const setup = { seat, seats, settings, options, rng, log: logging ? print : undefined };
    const state = findGame(game).start(settings, seats, deal);
    seated = { bot: await setUpModule(module, setup, caller), state, seat };
    return {};
  }
  const { bot, state, seat } = seated;
  for (const move of request.turn.moves) state.play(move);
  return { move: await bot.move(state.view(seat), Object.freeze(request.turn.limits)) };
}

/** Blocking reads are the cheapest, and they keep a bot from thinking on its opponent's time. */
function* requests(): Generator<HostRequest> {
  const [buffer, decoder] = [new Uint8Array(1 << 16), new TextDecoder()];
  let rest = "";
  for (let count = stdin.readSync(buffer); count !== null; count = stdin.readSync(buffer)) {
    const lines = (rest + decoder.decode(buffer.subarray(0, count), { stream: true })).split("\n");
    rest = lines.pop()!;
    for (const line of lines) yield JSON.parse(line);
  }
}

BotGlobals.install();
// These store data on disk without asking for the write permission.
for (const name of ["localStorage", "caches"]) Reflect.deleteProperty(globalThis, name);
// A promise that never settles is a bot out of time, not a program with nothing left to do.
setInterval(() => {}, 2 ** 30);

for (const request of requests()) {
  const reply = await serve(request).catch((thrown): HostReply => {
    if (thrown instanceof Error) print(String(thrown.stack));
    const { reason, message } = crashFrom(thrown);
    return { fault: reason, evidence: message };
  });
  writeAll(stdout, `\n${REPLY_MARK}${JSON.stringify(reply)}\n`);
}
exit(0);
