// Measures `master` through `hanpan tournament`. Name the parts to run, or none for all of them:
//   deno run -A --lock=tests/deno.lock tests/bench/strength.ts [--rapfi PATH] [--wine PATH]
//     [--games N] [PART...]
import { parseArgs } from "node:util";
import { LEVELS } from "../../bots/omok/master/levels.ts";
import { measureNodeRate } from "../../bots/omok/master/speed.ts";
import { formatPoint, mirrored } from "../../lib/games/omok/notation.ts";
import { RULE_NAMES } from "../../lib/games/omok/rules.ts";
import { openingsIn, playOut, position } from "../bots/master_support.ts";
import { dataLines, folderWith, output, parseLines, ROOT } from "../support/cli.ts";
import { report } from "./measure.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rapfi: { type: "string" },
    wine: { type: "string" },
    games: { type: "string", default: "204" },
    keep: { type: "string" },
  },
});

/** Plays a tournament, one game at a time, and gives its game lines. `--keep` saves the run file. */
async function tournament(name: string, args: string[], files: Record<string, string> = {}) {
  using folder = folderWith(files);
  const run = `${flags.keep ? Deno.realPathSync(flags.keep) : folder.cwd}/${name}.jsonl`;
  const common = ["--seed", "1", "--jobs", "1", "--output", run, "--force"];
  await output(["tournament", ...args, ...common], folder);
  return parseLines(Deno.readTextFileSync(run)).filter(({ type }) => type === "game");
}

type GameLine = { players: string[]; scores: number[]; at_fault?: number };

function elo(score: number) {
  return Math.round(-400 * Math.log10(1 / score - 1));
}

/** Prints one bot's result. The interval is over pairs, as an opening's two games are related. */
function summarise(title: string, games: GameLine[], bot: string, least?: number) {
  const scores = games.map((game) => game.scores[game.players.indexOf(bot)]);
  const pairs = scores.flatMap((score, i) => i % 2 ? [(score + scores[i - 1]) / 2] : []);
  const mean = pairs.reduce((a, b) => a + b) / pairs.length;
  const margin = 1.96 * Math.hypot(...pairs.map((pair) => pair - mean)) / pairs.length;
  // A clean sweep has no spread to go by, so no interval is narrower than the rule of three.
  const width = Math.max(margin, 3 / pairs.length);
  const [low, high] = [Math.max(0, mean - width), Math.min(1, mean + width)];
  const counts = [1, 0.5, 0].map((result) => scores.filter((score) => score === result).length);
  const faults = games.filter((game) => game.at_fault !== undefined).length;
  report(`${title}, %`, 100 * mean, { least });
  console.log(
    `  95%: ${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)}; Elo ${elo(mean)} ` +
      `(${elo(low)} to ${elo(high)}); won, drawn, lost ${
        counts.join(", ")
      }; ${faults} by a fault; ` +
      `load ${Deno.loadavg()[1].toFixed(1)}`,
  );
}

/** Each pass through the reference openings turns every one to its next symmetry. */
function openingsFor(rule: string) {
  const openings = openingsIn(`tests/data/master/openings-${rule}15.txt`);
  return Array.from({ length: 8 }).flatMap((_, pass) =>
    openings.map((moves, i) =>
      position(moves).history.map((move) => formatPoint(mirrored(move, 15, (i + pass) % 8), 15))
        .join("")
    )
  ).join("\n");
}

async function against(peer: "rapfi" | "wine", rule: string, nodes?: number, least?: number) {
  const title = `${rule}, master at 100 ms against ${peer} at ${
    nodes ? `${nodes} nodes` : "100 ms"
  }`;
  if (!flags[peer]) return console.log(`${title}: skipped, for want of --${peer}`);
  // Wine overruns a short clock by seconds. The peer's long grace keeps such games from being gifts.
  const config = `game = "omok"\nrule = "${rule}"\nopenings = "openings.txt"
    [[bots]]\nbot = "master"\nmove-time = 100
    [[bots]]\nbot = ${JSON.stringify(`exec:"${Deno.realPathSync(flags[peer])}"`)}
    ${nodes ? `nodes = ${nodes}\nmove-time = 30000` : "move-time = 100"}\ngrace = 30000`;
  const games = await tournament(
    `${rule}-${peer}-${nodes ?? "time"}`,
    ["--config", "match.toml", "--games", flags.games],
    { "match.toml": config, "openings.txt": openingsFor(rule) },
  );
  summarise(title, games, "master", least);
}

async function levels() {
  const book = `${ROOT}/fixtures/openings/freestyle15.txt`;
  for (let level = 1; level <= LEVELS.length; level++) {
    const below = level === 1 ? "greedy" : `master:level=${level - 1}`;
    const args = ["omok", `upper=master:level=${level}`, below, "--openings", book];
    const games = await tournament(`level-${level}`, [...args, "--games", flags.games]);
    summarise(`level ${level} against ${below}`, games, "upper");
  }
}

function forcedWins() {
  const positions = dataLines("master/forced-wins.jsonl").map(({ moves }) => position(moves));
  const won = positions.filter((state) => {
    const attacker = state.toMove;
    return playOut(state, { timeMs: 100 }).scores[attacker] === 1;
  });
  report(`forced wins won, of ${positions.length}`, won.length, { least: 96 });
}

/** 1,080 games: twelve for each rule on each size, half under each kind of clock. */
async function faults() {
  const clocks = ["--move-time 3", "--game-time 60 --increment 1"];
  const games = [];
  for (const rule of RULE_NAMES) {
    for (let size = 5; size <= 22; size++) {
      for (const [i, clock] of clocks.entries()) {
        const args = `omok master master --rule ${rule} --size ${size} --games 6 ${clock}`;
        games.push(...await tournament(`faults-${rule}-${size}-${i}`, args.split(" ")));
      }
    }
  }
  const lost = games.filter((game) => game.at_fault !== undefined || game.reason === "forbidden");
  report(`games lost by a fault or a forbidden move, of ${games.length}`, lost.length, { most: 0 });
}

const PARTS: Record<string, () => unknown> = {
  "speed": () => report("nodes a second", measureNodeRate(5000)),
  "rapfi-nodes": () => against("rapfi", "freestyle", 10_000, 50),
  "rapfi-time": () => against("rapfi", "freestyle", undefined, 50),
  "rapfi-deep": () => against("rapfi", "freestyle", 100_000),
  "wine": () => against("wine", "freestyle", undefined, 80),
  "standard": () => against("rapfi", "standard", 10_000),
  "renju": () => against("rapfi", "renju", 10_000),
  "forced-wins": forcedWins,
  levels,
  faults,
};

const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No part is called ${unknown}: choose from ${Object.keys(PARTS)}`);
for (const name of names) await PARTS[name]();
