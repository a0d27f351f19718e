import { check, convertRecords, InputError, match, readReport, replay, seededRng, simulate, tournament } from "hanpan";
import type {
  BingoSettings, BingoView, Bot, BotModule, CheckOptions, CheckResult, GameLine, Limits, Move,
  OmokSettings, OmokView, PlayOptions, Position, ReplayedGame, ReplayOptions, Report, Result, Rng,
  Setup, SimulateOptions, Summary, ThirtyOneSettings, ThirtyOneView, TournamentOptions, View,
} from "hanpan";

const print = (value: unknown): void => console.log(JSON.stringify(value));

const rng: Rng = seededRng(7, "dice");
print([rng.int(6), rng.float(), rng.pick(["a", "b", "c"]), rng.shuffled([1, 2, 3, 4, 5])]);

const firstLegal: BotModule = (setup: Setup): Bot => ({
  move: (view: View, limits: Limits): Move => view.legalMoves()[setup.seat && limits.nodes ? 1 : 0],
});
const centre: BotModule<OmokView, OmokSettings> = ({ settings, rng }) => ({
  move: (view) => view.at(4, 4) === null ? 4 * settings.size + 4 : view.randomMove(rng),
});
const careful: BotModule<ThirtyOneView, ThirtyOneSettings> = ({ seat }) => ({
  move: (view) => view.legalMoves().findLast((move) => {
    const position: Position = view.fork();
    position.play(move);
    const result: Result | null = position.result;
    return result?.scores[seat] !== 0;
  }) ?? 1,
});
const diagonal: BotModule<BingoView, BingoSettings> = ({ settings }) => ({
  move: (view) => view.card.find((move, cell) => cell % (settings.size + 1) === 0 && !view.called.includes(move)) ?? view.legalMoves()[0],
});

const omok: PlayOptions = { game: "omok", bots: [centre, firstLegal], settings: { size: 9, maxMoves: 20 }, limits: { nodes: 5 }, seed: 1 };
print(await match(omok) satisfies GameLine);

const bingo: SimulateOptions = { game: "bingo", bots: [diagonal, "random"], games: 2, seed: "two", onGame: print };
print(await simulate(bingo) satisfies Summary);

const gated: TournamentOptions = {
  game: "31",
  bots: [{ bot: careful, name: "careful" }, { bot: "perfect", options: { blunder: 0.8 }, limits: { nodes: 9 } }],
  games: 20, minScore: "40%", seed: 3, jobs: 1, output: "run.jsonl", force: true, onWarning: () => {},
};
print(await tournament(gated) satisfies Report);
print(readReport(["run.jsonl"], { gate: { elo0: 0, elo1: 400, alpha: 0.2, beta: 0.2 }, warn: () => {} }).sprt);
print(readReport(["../run_files/gate.jsonl"], { encoding: "utf-8" }).gate);

const checked: CheckOptions = { game: "31", bots: [careful, "perfect"], skip: ["blocks-loss"], seed: 4 };
print(await check(checked) satisfies CheckResult);

const renju: ReplayOptions = { rule: "renju", size: 9, index: 0, onNote: () => {} };
print(replay("f8a1g8c1h5e1h6g1h8", renju) satisfies ReplayedGame[]);
print(replay(convertRecords("h8i9", "sgf")));

try {
  readReport(["script.sh"]);
} catch (error) {
  print(error instanceof InputError && [error.name, error.file, error.line, typeof error.problem]);
}
