/** The trainer's command line. docs/engine.md shows how to use it. */

import { parseArgs } from "node:util";
import { InputError, messageOf } from "../../../../lib/core/input_error.ts";
import { readChoice, readInteger } from "../../../../lib/core/options.ts";
import { seededRng } from "../../../../lib/core/rng.ts";
import { quote } from "../../../../lib/core/wording.ts";
import { formatPoint } from "../../../../lib/games/omok/notation.ts";
import { MAX_SIZE, type Rule, RULE_NAMES } from "../../../../lib/games/omok/rules.ts";
import { MAX_NODES } from "../levels.ts";
import { loadWeights } from "../think.ts";
import weights from "../weights.ts";
import { blankWeights, fit, weightsModule } from "./fit.ts";
import { balancedOpenings } from "./openings.ts";
import { positionLines, readGames } from "./positions.ts";
import { selfPlay } from "./self_play.ts";

const USAGE = `Usage, with --seed S (1) for any of them; results go to standard output:
  train.ts play [--count GAMES] [--nodes N] [--rule R] [--size N]
                                                         positions from self-play, as JSON Lines
  train.ts fit [--batches N] [--rate R] [--blank] FILE...
                                                         a weights.ts, trained on from the present one
  train.ts openings [--count N] [--rule R] [--size N]    balanced openings, one a line`;

const SIZE = 15;
/** When no size is named, one game in this many is on the larger board. */
const GAMES_PER_LARGE = 7;
const LARGE_SIZE = 20;
/** A smaller board has too few even openings, and the search for more would never end. */
const MIN_BOOK_SIZE = 9;
/** Each rule's games in every twenty, when no rule is named. */
const SHARES = { freestyle: 11, standard: 2, renju: 4, caro: 2, korean: 1 };
const MIX = RULE_NAMES.flatMap((rule) => Array<Rule>(SHARES[rule]).fill(rule));

function readRate(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InputError(`--rate must be a number above 0 and at most 1, not ${quote(text)}`);
}

function run(args: string[]): void {
  const { values, positionals: [command, ...files] } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seed: { type: "string", default: "1" },
      count: { type: "string", default: "500" },
      nodes: { type: "string", default: "1000" },
      batches: { type: "string", default: "3000" },
      rate: { type: "string", default: "0.005" },
      blank: { type: "boolean" },
      rule: { type: "string" },
      size: { type: "string" },
    },
  });
  const count = readInteger("--count", values.count, 1, 10_000_000);
  const nodes = readInteger("--nodes", values.nodes, 100, MAX_NODES);
  const batches = readInteger("--batches", values.batches, 1, 10_000_000);
  const rule = values.rule === undefined ? undefined : readChoice("rule", values.rule, RULE_NAMES);
  const size = values.size === undefined
    ? undefined
    : readInteger("--size", values.size, MIN_BOOK_SIZE, MAX_SIZE);

  if (command === "fit" && files.length > 0) {
    const rng = seededRng(values.seed), schedule = { batches, rate: readRate(values.rate) };
    const start = values.blank ? blankWeights(rng) : weights;
    const { weights: fitted, ...report } = fit(
      files.values().flatMap(readGames),
      start,
      schedule,
      rng,
    );
    console.error(JSON.stringify(report));
    return console.log(weightsModule(fitted));
  }
  if (command !== "play" && command !== "openings") throw new InputError(USAGE);
  loadWeights(weights);
  if (command === "play") {
    for (let game = 0; game < count; game++) {
      const settings = {
        rule: rule ?? MIX[game % MIX.length],
        size: size ?? (game % GAMES_PER_LARGE === 0 ? LARGE_SIZE : SIZE),
      };
      console.log(
        positionLines(selfPlay(settings, nodes, seededRng(values.seed, game))).join("\n"),
      );
    }
    return;
  }
  const settings = { rule: rule ?? "freestyle", size: size ?? SIZE };
  const openings = balancedOpenings(settings, seededRng(values.seed, "openings", settings.rule));
  for (const moves of openings.take(count)) {
    console.log(moves.map((move) => formatPoint(move, settings.size)).join(""));
  }
}

try {
  run(Deno.args);
} catch (error) {
  console.error(messageOf(error));
  Deno.exitCode = 2;
}
