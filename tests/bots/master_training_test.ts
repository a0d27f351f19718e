import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import * as fc from "fast-check";
import { shippedEngine } from "../../bots/omok/master/shipped.ts";
import { pressure } from "../../bots/omok/master/candidates.ts";
import { Engine } from "../../bots/omok/master/engine.ts";
import { riskIn, scoreIn } from "../../bots/omok/master/network.ts";
import { PackedGames, packGames } from "../../bots/omok/master/training/games.ts";
import * as layout from "../../bots/omok/master/layout.ts";
import { COMBINATIONS } from "../../bots/omok/master/patterns.ts";
import { TranspositionTable } from "../../bots/omok/master/table.ts";
import { blankWeights, fit, lossesOn } from "../../bots/omok/master/training/fit.ts";
import {
  learn,
  learntWeights,
  POLICY_SHARE,
  predict,
  startFrom,
} from "../../bots/omok/master/training/learner.ts";
import { positionKey } from "../../bots/omok/master/training/openings.ts";
import { positionLines, readGames } from "../../bots/omok/master/training/positions.ts";
import { describePosition, samplesOf } from "../../bots/omok/master/training/samples.ts";
import { randomOpening, selfPlay } from "../../bots/omok/master/training/self_play.ts";
import shipped from "../../bots/omok/master/weights.ts";
import { seededRng } from "../../lib/core/rng.ts";
import { MAX_SIZE, RULE_NAMES } from "../../lib/games/omok/rules.ts";
import { folderWith, output, parseLines, ROOT, runProgram } from "../support/cli.ts";
import { crowdedPositions, openingsIn, position } from "./master_support.ts";

const engine = shippedEngine(), { board } = engine;

const { SCORE_SCALE } = layout;

/** Games under each rule in turn, on boards of several sizes. */
function playGames(count: number, sizes = [15, 20, 9, 22]) {
  return Array.from({ length: count }, (_, game) => {
    const settings = { rule: RULE_NAMES[game % 5], size: sizes[game % sizes.length] };
    return selfPlay(engine, settings, 200, seededRng(game));
  });
}

function train(args: string, root = ROOT) {
  const script = `${root}/bots/omok/master/training/train.ts`;
  return runProgram([
    Deno.execPath(),
    "run",
    "--allow-read",
    "--allow-write",
    script,
    ...args.split(" "),
  ]);
}

Deno.test("the kernel's fixed sizes are the game's", () => {
  assert.deepEqual(
    [layout.MAX_STONES, layout.SIDES, layout.COMBINATION_COUNT, shipped.length],
    [MAX_SIZE ** 2, RULE_NAMES.length * 2, COMBINATIONS.length, layout.WEIGHT_COUNT],
  );
});

Deno.test("fitting from nothing learns to predict games that it has not seen", () => {
  const rng = seededRng(1), schedule = { batches: 45, rate: 0.02 };
  const games = playGames(400),
    unseen = games.splice(0, 80).flatMap((game) => samplesOf(engine, game));
  const blank = blankWeights(rng),
    { weights } = fit(new PackedGames([packGames(games)]), blank, schedule, rng);
  const [before, after] = [blank, weights].map((some) => (startFrom(some), lossesOn(unseen)));
  assert.ok(after.value < 0.9 * before.value, `${after.value}, ${before.value}`);
  assert.ok(after.policy < 0.8 * before.policy, `${after.policy}, ${before.policy}`);
});

Deno.test("a step of training moves each kind of weight down the slope of the loss", () => {
  const samples = playGames(2).flatMap((game) => samplesOf(engine, game)).filter(({ candidates }) =>
    candidates > 0
  );
  const lossWith = (weights) => {
    startFrom(weights);
    const { value, policy } = lossesOn(samples);
    return value + POLICY_SHARE * policy;
  };
  const start = blankWeights(seededRng(2));
  startFrom(start);
  learn(samples, 1, 1);
  const moved = Array.from(learntWeights(), (weight, i) => weight - start[i]);
  const { PART_WEIGHTS, PAIR_WEIGHTS, HIDDEN_WEIGHTS, HIDDEN_BIASES, SCORE_WEIGHTS } = layout;
  const { EDGE_WEIGHTS, SECOND_WEIGHTS, SECOND_BIASES } = layout;
  const { QUERY_WEIGHTS, QUERY_BIASES, NEARNESS_RANKS } = layout;
  const ends = [
    PAIR_WEIGHTS,
    EDGE_WEIGHTS,
    HIDDEN_WEIGHTS,
    HIDDEN_BIASES,
    SECOND_WEIGHTS,
    SECOND_BIASES,
    SCORE_WEIGHTS,
    QUERY_WEIGHTS,
    QUERY_BIASES,
    NEARNESS_RANKS,
    layout.RISK_WEIGHTS,
  ];
  ends.forEach((end, kind) => {
    const furthest = moved.map((_, i) => i).slice(ends[kind - 1] ?? PART_WEIGHTS, end)
      .sort((a, b) => Math.abs(moved[b]) - Math.abs(moved[a]));
    for (const i of furthest.slice(0, 4)) {
      const [along, against] = [4, -4].map((step) =>
        lossWith(start.with(i, start[i] + step * Math.sign(moved[i])))
      );
      assert.ok(along < against, `weight ${i}: ${along}, ${against}`);
    }
  });
});

Deno.test("the engine's integer scores and ranks are the ones that the trainer computes", () => {
  const games = playGames(20), scoreErrors = [], rankErrors = [];
  startFrom(shipped);
  for (const { settings, moves } of games) {
    board.setUp(settings, moves.slice(0, 1));
    for (const move of moves.slice(1)) {
      const sample = describePosition(board, board.cellOf(move)),
        { logOdds, logits } = predict(sample);
      scoreErrors.push(
        Math.abs(scoreIn(engine.network.assess(pressure(board))) - logOdds * SCORE_SCALE),
      );
      logits.forEach((_, i) => engine.network.moves[i] = sample.cells[i * 3] & 1023);
      engine.network.rank(pressure(board), 0, logits.length);
      logits.forEach((logit, i) =>
        rankErrors.push(Math.abs((engine.network.moves[i] >> 10) - logit * 16 / Math.LN2))
      );
      board.play(board.cellOf(move));
    }
  }
  // A score of 10 is about 1% of a win, and a rank of 2 is 9% of a move's odds.
  for (const [errors, limit] of [[scoreErrors, 10], [rankErrors, 2]]) {
    errors.sort((a, b) => a - b);
    const [median, worst] = [errors[errors.length >> 1], errors.at(-1)];
    assert.ok(errors.length > 500 && median < limit && worst < 10 * limit, `${median}, ${worst}`);
  }
});

Deno.test("the scores that the network calls risky are the ones that a search brings down", () => {
  // The recipe plays on these sizes. On a small board the network does not foresee a draw.
  const positions = playGames(60, [15, 20]).flatMap(({ settings, moves, labels }) =>
    labels.flatMap((label, stones) => {
      if (label?.score === undefined) return [];
      board.setUp(settings, moves.slice(0, stones));
      const assessment = engine.network.assess(pressure(board)), score = scoreIn(assessment);
      const fall = Math.max(0, Math.min(3 * SCORE_SCALE, score - label.score));
      return Math.abs(score) < 3 * SCORE_SCALE ? [{ risk: riskIn(assessment), fall }] : [];
    })
  ).sort((a, b) => a.risk - b.risk);
  const third = Math.floor(positions.length / 3);
  const [safe, risky] = [positions.slice(0, third), positions.slice(-third)]
    .map((some) => some.reduce((sum, { fall }) => sum + fall, 0) / third);
  assert.ok(third > 100 && risky > 3 * safe, `${third}: ${safe}, ${risky}`);
});

Deno.test("moves that were taken back leave no trace in the score", async () => {
  await fc.assert(
    fc.property(crowdedPositions(7, 22, 0.3), (state) => {
      board.setUp(state.settings, state.history);
      const direct = engine.network.assess(0), rng = seededRng(state.moveCount);
      board.setUp(state.settings, []);
      for (const move of state.history) {
        const detour = rng.shuffled(state.legalMoves()).slice(0, rng.int(3));
        for (const other of detour) board.play(board.cellOf(other));
        if (rng.int(2) === 0) engine.network.assess(0);
        detour.forEach(() => board.undo());
        board.play(board.cellOf(move));
      }
      assert.equal(engine.network.assess(0), direct);
    }),
    { seed: 7, numRuns: 60 },
  );
});

Deno.test("two engines hold different positions at once", () => {
  const other = new Engine(shipped), { settings, history } = position("h8h9i8i9j8a1");
  board.setUp(settings, history);
  const before = [engine.network.assess(0), board.stones];
  other.think({ rule: "renju", size: 9 }, [40], new TranspositionTable(0), { nodes: 500 });
  assert.deepEqual([engine.network.assess(0), board.stones], before);
});

Deno.test("a small run of the recipe gives the same bytes on any number of threads, and after it was cut short", async () => {
  using folder = folderWith();
  const run = (name: string, flags = "") =>
    train(`recipe --small --folder ${folder.cwd}/${name}${flags}`);
  const [one, three] = await Promise.all([run("one", " --jobs 1"), run("three", " --jobs 3")]);
  assert.match(one.out, /export default \[/);
  assert.equal(one.out, three.out);
  for (const name of ["round-1-games-0", "round-2-weights-15", "round-2-gate-0"]) {
    Deno.removeSync(`${folder.cwd}/one/${name}`);
  }
  const resumed = await run("one");
  assert.equal(resumed.out, one.out);
  assert.deepEqual(resumed.err.match(/Round \d: \d+ batches/g), ["Round 2: 15 batches"]);
  assert.match((await run("one", " --seed 2")).err, /holds a run of another seed/);
});

Deno.test("the recipe adds rounds to a folder, but refuses it after a change to what made its files", async () => {
  using folder = folderWith();
  for (const part of ["bots", "lib"]) {
    cpSync(`${ROOT}/${part}`, `${folder.cwd}/${part}`, { recursive: true });
  }
  const run = () => train(`recipe --small --folder ${folder.cwd}/games`, folder.cwd);
  async function runWith(file: string, old: string, replacement: string) {
    const path = `${folder.cwd}/bots/omok/master/${file}`, text = Deno.readTextFileSync(path);
    assert.ok(text.includes(old), old);
    Deno.writeTextFileSync(path, text.replace(old, replacement));
    const result = await run();
    Deno.writeTextFileSync(path, text);
    return result;
  }
  assert.equal((await run()).code, 0);

  const last = "[1, 0, 0, 15, 0.01, 2, 10],";
  const changes = [
    ["training/schedule.ts", last, last.replace("0.01", "0.02"), /holds another round 2/],
    ["training/self_play.ts", "MOVES_PER_SLIP = ", "MOVES_PER_SLIP = 1 + ", /search or trainer/],
    ["training/fit.ts", "WARM_UP = ", "WARM_UP = 1 + ", /search or trainer/],
  ] as const;
  for (const [file, old, replacement, message] of changes) {
    const { code, out, err } = await runWith(file, old, replacement);
    assert.deepEqual([code, out], [2, ""], file);
    assert.match(err, message);
  }
  const longer = await runWith("training/schedule.ts", last, `${last} [1, 0, 0, 5, 0.01, 3, 2],`);
  assert.deepEqual(longer.err.match(/Round \d: \d+ batches/g), ["Round 3: 5 batches"]);
});

Deno.test("self-play begins from openings that neither side has already won", () => {
  const scores = playGames(40).map(({ labels }) => Math.abs(labels.find(Boolean).score ?? 0));
  assert.ok(scores.filter((score) => score > 3 * SCORE_SCALE).length <= 2, `${scores}`);
});

Deno.test("games of self-play are read back as they were played", () => {
  const games = playGames(10);
  using folder = folderWith({ games: games.flatMap(positionLines).join("\n") });
  assert.deepEqual([...readGames(`${folder.cwd}/games`)], games);
  const packed = new PackedGames([packGames(games)]);
  assert.deepEqual(games.map((_, index) => packed.at(index)), games);
});

Deno.test("the trainer reads the positions that replay writes", async () => {
  using folder = folderWith({ "book.txt": "e5i8h10g7j6\nc3d5f4\n" });
  const games = "omok master master --rule renju --nodes 100 --games 2 --openings book.txt";
  await output(`simulate ${games} --record evals -o games.jsonl`.split(" "), folder);
  await output("replay games.jsonl --format positions -o positions.txt".split(" "), folder);
  const file = `${folder.cwd}/positions.txt`, read = [...readGames(file)];
  assert.deepEqual(read.map(({ settings }) => settings.rule), ["renju", "renju"]);
  assert.deepEqual(
    read.flatMap(({ labels }) => labels.map(({ score }) => score)),
    parseLines(Deno.readTextFileSync(file)).map(({ score }) => score),
  );
  assert.ok(read.every((game) => samplesOf(engine, game).length > 3));
});

Deno.test("the trainer's commands repeat from a seed, carry on from the shipped weights, and name a bad line", async () => {
  const [games, again] = await Promise.all([1, 2].map(() => train("play --count 3 --nodes 100")));
  assert.equal(games.out, again.out);
  const first = JSON.parse(games.out.split("\n")[0]);
  using folder = folderWith({
    good: games.out,
    cut: games.out.slice(0, 40),
    taken: `\n${JSON.stringify({ ...first, move: first.moves[0] })}`,
  });
  const [fitted, refitted, cut, taken] = await Promise.all(
    ["good", "good", "cut", "taken"].map((file) => train(`fit --batches 1 ${folder.cwd}/${file}`)),
  );
  assert.equal(fitted.out, refitted.out);
  const { default: weights } = await import(
    `data:text/javascript,${encodeURIComponent(fitted.out)}`
  );
  assert.equal(weights.length, shipped.length);
  assert.ok(shipped.every((weight, i) => Math.abs(weight - weights[i]) <= 1));
  assert.match(cut.err, /cut, line 1: found /);
  assert.match(taken.err, /taken, line 2: cannot play /);
  assert.deepEqual([cut.code, cut.out, taken.code], [2, "", 2]);
});

Deno.test("the tunable master is master until a parameter is given, and names a wrong one", async () => {
  const tunable = `${ROOT}/bots/omok/master/training/tunable.ts`;
  const flags = "--trust --nodes 300 --seed 1 --format jsonl".split(" ");
  const args = (a: string, b = tunable) => ["simulate", "omok", `a=${a}`, `b=${b}`, ...flags];
  const moves = async (a: string, b?: string) => parseLines(await output(args(a, b))).at(-1).moves;
  const [plain, untouched, changed] = await Promise.all(
    ["master", tunable, `${tunable}:pruneBase=5`].map((bot) => moves(bot)),
  );
  assert.deepEqual(untouched, plain);
  assert.notDeepEqual(changed, plain);
  assert.deepEqual(await moves(`${tunable}:pruneBase=5`, "master"), changed);
  assert.match(await output(args(`${tunable}:prune=5`)), /parameters.ts has no \\"prune\\"/);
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
    // The books outlive the weights that chose them, so they are compared with unchosen openings.
    const chosen = book.slice(0, 30).map(({ history }) => history), rng = seededRng(1);
    const unchosen = chosen.map(({ length }) => randomOpening(board, settings, length, rng));
    const [leads, usual] = [chosen, unchosen].map((openings) =>
      openings
        .map((moves) => engine.think(settings, moves, new TranspositionTable(0), { nodes: 2000 }))
        .map(({ score }) => Math.abs(score)).sort((a, b) => a - b)
    );
    assert.ok(leads[15] < usual[15] / 3 && leads[29] < 2 * SCORE_SCALE, `${leads}; ${usual}`);
    // Only renju's book looks less even than this to the shipped weights.
    if (rule !== "renju") assert.ok(leads[15] < SCORE_SCALE / 2, `${leads}`);
  });
}
