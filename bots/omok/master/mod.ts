/** `master` on the bot contract: turns options and limits into a search, and reports on it. */

import type { BotModule, Limits, Setup } from "../../../lib/core/bot.ts";
import type { View } from "../../../lib/core/game.ts";
import type { OmokSettings } from "../../../lib/games/omok/rules.ts";
import { loadRule, moveOf, setUp } from "./board.ts";
import { DEFAULT_NODES, type Level, LEVELS } from "./levels.ts";
import { TranspositionTable } from "./table.ts";
import { candidates, loadWeights, type SearchLimits, type SearchResult, think } from "./think.ts";
import weights from "./weights.ts";

/** A depth begun after this share of the move's time is unlikely to end within it. */
const LAST_START = 0.6;
/** About how many table entries a millisecond of search fills over a few moves. */
const ENTRIES_PER_MS = 2000;
/** A slip is one of this many best-ranked moves, so that it is weak but not absurd. */
const SLIP_CHOICES = 12;

function searchLimits(
  options: Setup["options"],
  level: Level | undefined,
  { nodes, timeMs, timeLeftMs }: Limits,
): SearchLimits {
  const now = performance.now();
  const budget = Math.min(Number(options.nodes ?? level?.nodes ?? Infinity), nodes ?? Infinity);
  const depth = options.depth === undefined ? undefined : Number(options.depth);
  if (timeMs === undefined) {
    return { depth, nodes: budget === Infinity && depth === undefined ? DEFAULT_NODES : budget };
  }
  // Time kept back for leaving the search and answering.
  const spareMs = Math.min(timeMs / 4, 1 + timeMs / 100);
  // Stopping early is worthwhile only on a game clock, where saved time carries over.
  const lastStart = timeLeftMs === undefined ? undefined : now + timeMs * LAST_START;
  return { depth, nodes: budget, deadline: now + timeMs - spareMs, lastStart };
}

/** Under a node or depth limit the size ignores the clock, so that such games repeat. */
function tableFor(
  { nodes = Infinity, depth }: SearchLimits,
  { timeMs = 0 }: Limits,
): TranspositionTable {
  if (nodes !== Infinity) return new TranspositionTable(4 * nodes);
  return new TranspositionTable(depth === undefined ? timeMs * ENTRIES_PER_MS : 2 ** (depth + 8));
}

function describe({ depth, score, winIn, nodes, line }: SearchResult, view: View): string {
  const verdict = winIn > 0 ? `win in ${winIn}` : winIn < 0 ? `loss in ${-winIn}` : score;
  const moves = line.map((move) => view.format(move)).join(" ");
  return `depth ${depth} score ${verdict} nodes ${nodes} line ${moves}`;
}

const master: BotModule<View, OmokSettings> = ({ settings, options, rng, log }) => {
  loadWeights(weights);
  loadRule(settings.rule);
  const level = LEVELS[Number(options.level) - 1] as Level | undefined;
  let table: TranspositionTable | undefined;
  return {
    move(view, limits) {
      const search = searchLimits(options, level, limits);
      if (level?.slips && rng.float() < level.slips) {
        setUp(settings, view.history);
        const cells = candidates().slice(0, SLIP_CHOICES);
        if (cells.length > 0) return moveOf(rng.pick(cells));
      }
      table ??= tableFor(search, limits);
      const report = log && ((result: SearchResult) => log(describe(result, view)));
      return think(settings, view.history, table, search, report).move;
    },
  };
};

export default master;
