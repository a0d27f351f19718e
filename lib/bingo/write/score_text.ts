import type { TextStyle } from "../../core/game.ts";
import { clip, grouped, listed, plural, printable } from "../../core/wording.ts";
import { holderName, printedRows } from "../deal.ts";
import { goalFor, type Group } from "../../games/bingo/goal.ts";
import { inRows } from "../../text/in_rows.ts";
import { drawCards, type PicturedCard } from "../../games/bingo/picture.ts";
import {
  type CardSet,
  completion,
  hasWon,
  NEVER,
  ranks,
  scoreCards,
} from "../../games/bingo/score.ts";
import { columns } from "../../text/columns.ts";
import type { ScoredGame } from "../score_game.ts";

const MAX_DRAWN = 100;
const LIST_COLUMNS = 5;

const shown = (text: string): string => printable(clip(text, 40));

export function describeCards({ shape, cards }: CardSet): string {
  if (shape.kind !== "square") return plural(cards.length, shape.kind);
  return `${plural(cards.length, "card")} of ${shape.rows}x${shape.rows}`;
}

/** Names, with the card's number added where a player holds several. */
function cardNames({ cards }: ScoredGame): string[] {
  const names = new Array<string>(cards.length);
  const holder = (index: number) =>
    holderName(clip(cards[index].player, 40), cards[index].studentId);
  const key = (index: number) => holderName(cards[index].player, cards[index].studentId);
  for (const held of Map.groupBy(cards.keys(), key).values()) {
    held.forEach((index, nth) =>
      names[index] = printable(holder(index)) + (held.length > 1 ? ` (card ${nth + 1})` : "")
    );
  }
  return names;
}

function winningGroups({ cards, goal, score, times }: ScoredGame, index: number): Group[] {
  if (!hasWon(score, index)) return [];
  return goal.groups.filter((group) =>
    completion(group, cards[index].cells, times) <= score.winningCall
  );
}

function pictured(game: ScoredGame, index: number, name: string): PicturedCard {
  const { shape, values, times, score } = game;
  const card = game.cards[index];
  const winning = new Set(winningGroups(game, index).flatMap((group) => group.cells));
  const cells = card.cells.map((value, cell) => ({
    text: shown(values[value]),
    marked: times[value] !== NEVER && times[value] <= score.winningCall,
    winning: winning.has(cell),
  }));
  if (shape.kind === "list") {
    const marked = cells.filter((cell) => cell.marked).length;
    return { caption: `${name}: ${marked} of ${cells.length}`, rows: inRows(cells, LIST_COLUMNS) };
  }
  let next = 0;
  const rows = printedRows(shape, cells.map((cell) => cell.text))
    .map((row) => row.map((text) => text === null ? { text: "." } : cells[next++]));
  return { caption: `${name}: ${plural(score.cards[index].lines, "line")}`, rows };
}

function callText({ calls }: ScoredGame, call: number): string {
  return `call ${grouped(call)} (${shown(calls[call - 1].text)})`;
}

/** A 90-ball game pays for one row and for two on the way to the full house. */
function earlierPrizes(game: ScoredGame, names: readonly string[]): string[] {
  if (game.shape.kind !== "ticket") return [];
  const isFull = game.goal.groups.length === 1 &&
    game.goal.groups[0].cells.length === game.cards[0].cells.length;
  return [1, 2].filter((lines) => isFull || lines < game.goal.needed).flatMap((lines) => {
    const goal = goalFor(game.shape, { lines });
    const score = scoreCards(game.cards, game.times, goal), { winningCall } = score;
    if (winningCall === NEVER || winningCall === 0) return [];
    const first = clip(listed(names.filter((_, index) => hasWon(score, index))), 200);
    return [`First to ${goal.title}: ${first}, at ${callText(game, winningCall)}.`];
  });
}

function ranking(game: ScoredGame, names: readonly string[]): string[] {
  const places = ranks(game.score);
  const finishOf = (index: number) => game.score.cards[index].finish;
  const rows = [...names.keys()].sort((a, b) => finishOf(a) - finishOf(b)).map((index) => [
    String(places[index] ?? "-"),
    names[index],
    places[index] === null ? "not finished" : callText(game, finishOf(index)),
  ]);
  return columns([["rank", "player", "finished at"], ...rows], "rll");
}

/** Who won how, and the cards as they stood when the game stopped. */
export function scoreText(game: ScoredGame, playOn: boolean, style: TextStyle): string[] {
  const { cards, score, goal, calls } = game;
  const names = cardNames(game);
  const winners = [...cards.keys()].filter((index) => hasWon(score, index));
  const isLarge = cards.length > MAX_DRAWN;
  const drawn = isLarge ? winners.slice(0, MAX_DRAWN) : [...cards.keys()];
  const wins = winners.map((index) => {
    const how = listed(winningGroups(game, index).map((group) => group.name));
    const when = callText(game, score.winningCall);
    return `${style.stress(names[index])} wins at ${when} with ${how}.`;
  });
  const title = `${describeCards(game)}, ${plural(calls.length, "call")}, ${goal.title} to win.`;
  const paragraphs = [
    [
      ...wins.length > 0 ? wins : [`No winner after ${plural(calls.length, "call")}.`],
      ...earlierPrizes(game, names),
    ],
    [
      `${title} [x] is marked, *x* is part of a win.`,
      ...isLarge ? ["Only winning cards are drawn; --format csv lists them all."] : [],
    ],
    drawCards(drawn.map((index) => pictured(game, index, names[index])), style),
    playOn ? ranking(game, names) : [],
  ];
  return paragraphs.filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]).slice(1);
}
