/** The trainer's command line. docs/engine.md shows how to use it. */

import { parseArgs } from "node:util";
import { at, InputError, messageOf } from "../../../../lib/core/input_error.ts";
import { readChoice, readInteger } from "../../../../lib/core/options.ts";
import { seededRng } from "../../../../lib/core/rng.ts";
import { formatPoint } from "../../../../lib/games/omok/notation.ts";
import { MAX_SIZE, type Rule, RULE_NAMES } from "../../../../lib/games/omok/rules.ts";
import { MAX_NODES } from "../levels.ts";
import { loadWeights } from "../think.ts";
import { blankWeights, fit, weightsModule } from "./fit.ts";
import { balancedOpenings } from "./openings.ts";
import { readTrainingGame, selfPlay, type TrainingGame } from "./self_play.ts";

const USAGE = `Usage, with --seed S (1) for any of them; results go to standard output:
  train.ts play [--count GAMES] [--nodes N] [--rule R]   games of self-play, as JSON Lines
  train.ts fit [--batches N] FILE...                     a weights.ts fitted to such games
  train.ts blank                                         a weights.ts that has learnt nothing
  train.ts openings [--count N] [--rule R] [--size N]    balanced openings, one a line`;

const SIZE = 15;
/** A smaller board has too few even openings, and the search for more would never end. */
const MIN_BOOK_SIZE = 9;
/** Each rule's games in every twenty, when no rule is named. */
const SHARES = { freestyle: 13, standard: 2, renju: 3, caro: 1, korean: 1 };
const MIX = RULE_NAMES.flatMap((rule) => Array<Rule>(SHARES[rule]).fill(rule));

function readGames(file: string): TrainingGame[] {
  return Deno.readTextFileSync(file).split("\n").flatMap((text, index) =>
    text.trim() === "" ? [] : [at({ file, line: index + 1 }, () => readTrainingGame(text))]
  );
}

async function run(args: string[]): Promise<void> {
  const { values, positionals: [command, ...files] } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seed: { type: "string", default: "1" },
      count: { type: "string", default: "500" },
      nodes: { type: "string", default: "3000" },
      batches: { type: "string", default: "3000" },
      rule: { type: "string" },
      size: { type: "string", default: `${SIZE}` },
    },
  });
  const count = readInteger("--count", values.count, 1, 10_000_000);
  const nodes = readInteger("--nodes", values.nodes, 100, MAX_NODES);
  const batches = readInteger("--batches", values.batches, 1, 10_000_000);
  const rule = values.rule === undefined ? undefined : readChoice("rule", values.rule, RULE_NAMES);

  if (command === "blank") return console.log(weightsModule(blankWeights()));
  if (command === "fit" && files.length > 0) {
    const { weights, ...report } = fit(files.flatMap(readGames), batches, seededRng(values.seed));
    console.error(JSON.stringify(report));
    return console.log(weightsModule(weights));
  }
  if (command !== "play" && command !== "openings") throw new InputError(USAGE);
  loadWeights((await import("../weights.ts")).default);
  if (command === "play") {
    for (let game = 0; game < count; game++) {
      const settings = { rule: rule ?? MIX[game % MIX.length], size: SIZE };
      console.log(JSON.stringify(selfPlay(settings, nodes, seededRng(values.seed, game))));
    }
    return;
  }
  const size = readInteger("--size", values.size, MIN_BOOK_SIZE, MAX_SIZE);
  const settings = { rule: rule ?? "freestyle", size };
  const openings = balancedOpenings(settings, seededRng(values.seed, "openings", settings.rule));
  for (const moves of openings.take(count)) {
    console.log(moves.map((move) => formatPoint(move, size)).join(""));
  }
}

try {
  await run(Deno.args);
} catch (error) {
  console.error(messageOf(error));
  Deno.exitCode = 2;
}
