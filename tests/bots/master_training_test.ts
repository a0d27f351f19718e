import assert from "node:assert/strict";
import { setUp } from "../../bots/omok/master/board.ts";
import { clearSums, evaluate } from "../../bots/omok/master/evaluate.ts";
import { SCORE_SCALE, type Weights } from "../../bots/omok/master/model.ts";
import { pressure } from "../../bots/omok/master/policy.ts";
import { TranspositionTable } from "../../bots/omok/master/table.ts";
import { loadWeights, think } from "../../bots/omok/master/think.ts";
import { descend } from "../../bots/omok/master/training/descent.ts";
import { blankWeights, fit } from "../../bots/omok/master/training/fit.ts";
import { positionKey } from "../../bots/omok/master/training/openings.ts";
import { samplesOf } from "../../bots/omok/master/training/samples.ts";
import { selfPlay } from "../../bots/omok/master/training/self_play.ts";
import { ValueLearner } from "../../bots/omok/master/training/value_learner.ts";
import shipped from "../../bots/omok/master/weights.ts";
import { seededRng } from "../../lib/core/rng.ts";
import { RULE_NAMES } from "../../lib/games/omok/rules.ts";
import { folderWith, ROOT, runProgram } from "../support/cli.ts";
import { FREESTYLE, openingsIn, position } from "./master_support.ts";

function playGames(weights: Weights, count: number) {
  loadWeights(weights);
  return Array.from({ length: count }, (_, game) => selfPlay(FREESTYLE, 200, seededRng(game)));
}

function train(args: string) {
  const script = `${ROOT}/bots/omok/master/training/train.ts`;
  return runProgram([Deno.execPath(), "run", "--allow-read", script, ...args.split(" ")]);
}

Deno.test("fitting predicts games that it has not seen", () => {
  const games = playGames(shipped, 100);
  const [before, after] = [1, 45].map((batches) => fit(games, batches, seededRng(1)));
  assert.ok(after.valueLoss < 0.8 * before.valueLoss, `${after.valueLoss}, ${before.valueLoss}`);
  assert.ok(
    after.policyLoss < 0.9 * before.policyLoss,
    `${after.policyLoss}, ${before.policyLoss}`,
  );
});

Deno.test("the engine's integer evaluation is the one that the trainer fitted", () => {
  const games = playGames(blankWeights(), 20), learner = new ValueLearner(seededRng(2));
  descend(learner, games.flatMap(samplesOf), 60, 0.01, seededRng(3));
  loadWeights({ ...shipped, ...learner.weights() });
  const pairs = games.flatMap((game) => {
    const samples = samplesOf(game);
    const searched = game.best.flatMap((_, i) => game.scores[i] === null ? [] : [game.opening + i]);
    return samples.map((sample, i) => {
      setUp(game, game.moves.slice(0, searched[i]));
      clearSums();
      return [evaluate(pressure()), learner.logOdds(sample) * SCORE_SCALE];
    });
  });
  const error = pairs.reduce((sum, [engine, trainer]) => sum + Math.abs(engine - trainer), 0);
  const size = pairs.reduce((sum, [, trainer]) => sum + Math.abs(trainer), 0);
  assert.ok(error < 0.15 * size, `${error} of ${size}`);
});

Deno.test("the trainer's commands repeat from a seed, and name a damaged line", async () => {
  const [games, again] = await Promise.all([1, 2].map(() => train("play --count 6 --nodes 100")));
  assert.equal(games.out, again.out);
  using folder = folderWith({ good: games.out, cut: games.out.slice(0, -9) });
  const [fitted, refitted, refused] = await Promise.all(
    ["good", "good", "cut"].map((file) => train(`fit --batches 3 ${folder.cwd}/${file}`)),
  );
  assert.match(fitted.out, /export default \{\n {2}lanes: \[/);
  assert.equal(fitted.out, refitted.out);
  assert.match(refused.err, /cut, line 6: found /);
  assert.deepEqual([refused.code, refused.out], [2, ""]);
});

for (
  const [rule, size] of [
    ...RULE_NAMES.map((rule) => [rule, 15] as const),
    ["freestyle", 20] as const,
  ]
) {
  Deno.test(`the ${rule}${size} book holds legal, even and different openings, none a test's`, () => {
    const settings = { rule, size };
    const read = (start: string) =>
      openingsIn(`${start}${rule}${size}.txt`).map((moves) => position(moves, settings));
    const hasReference = size === 15 && rule !== "caro" && rule !== "korean";
    const book = read("fixtures/openings/");
    const reference = hasReference ? read("tests/data/master/openings-") : [];
    assert.ok(book.length >= 200 && book.every((state) => state.result === null));
    const keys = new Set(book.map((state) => positionKey(state.history, size)));
    assert.equal(keys.size, book.length);
    assert.ok(reference.every((state) => !keys.has(positionKey(state.history, size))));
    loadWeights(shipped);
    const scores = book.slice(0, 30)
      .map((state) =>
        think(settings, state.history, new TranspositionTable(0), { nodes: 2000 }).score
      );
    assert.ok(scores.every((score) => Math.abs(score) < SCORE_SCALE), `${scores}`);
  });
}
