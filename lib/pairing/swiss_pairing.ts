import blossom from "npm:edmonds-blossom-fixed@1.0.1";
import { seededRng } from "../core/rng.ts";
import type { Pairing } from "./match.ts";
import type { Swiss } from "./swiss.ts";

/** Two entrants' numbers. With an odd number of them, one more stands for the bye. */
type Edge = readonly [number, number];
type Cost = (edge: Edge) => number;

const maxWeightMatching: (edges: number[][], mustMatchAll: boolean) => number[] = blossom;

/** The perfect matching of least cost. A cost of Infinity rules a pairing out. */
function cheapestMatching(size: number, costOf: Cost): Edge[] {
  const edges: number[][] = [];
  for (let second = 1; second < size; second++) {
    for (let first = 0; first < second; first++) {
      const cost = costOf([first, second]);
      if (cost < Infinity) edges.push([first, second, 2 ** 40 - cost]);
    }
  }
  return maxWeightMatching(edges, true).flatMap((mate, own) =>
    own < mate ? [[own, mate] as const] : []
  );
}

/** The cheapest round of a fixed round robin, made by the circle method. */
function cheapestRound(size: number, costOf: Cost): Edge[] {
  const last = size - 1;
  const rounds = Array.from({ length: last }, (_, round) => {
    const edges = Array.from(
      { length: size / 2 },
      (_, step): Edge =>
        step === 0 ? [round, last] : [(round + step) % last, (round + last - step) % last],
    );
    return { edges, cost: edges.reduce((sum, edge) => sum + costOf(edge), 0) };
  });
  return rounds.reduce((best, round) => round.cost < best.cost ? round : best).edges;
}

/** The next round of `rounds`. Bots meet others on about their own points, and never twice. */
export function pairSwissRound(swiss: Swiss, rounds: number, seed: string): Pairing[] {
  const names = seededRng(seed, "swiss").shuffled(swiss.entrants);
  const size = names.length + names.length % 2, bye = names.length;
  const table = new Map(swiss.standings().map((row) => [row.name, row]));
  const rows = names.map((name) => table.get(name)!);
  const hasMet = new Set(swiss.matches().map(({ players }) => JSON.stringify(players.toSorted())));
  const costOf: Cost = (edge) => {
    const [first, second] = [Math.min(...edge), Math.max(...edge)];
    const [own, other] = [rows[first], rows.at(second)];
    if (other ? hasMet.has(JSON.stringify([own.name, other.name].sort())) : own.byes > 0) {
      return Infinity;
    }
    // The bye counts as a bot far below all, so that it goes to one with the fewest points.
    const gap = 2 * (own.points - (other?.points ?? -rounds));
    return gap * gap * size ** 2 + (second === bye ? size - own.rank : second - first);
  };
  // While each bot has met under half of the others, a matching exists (Dirac's theorem). A longer
  // Swiss could pair itself into a corner, so it picks among the rounds of a round robin.
  const edges = (rounds <= size / 2 ? cheapestMatching : cheapestRound)(size, costOf);
  const ranked = edges.filter((edge) => !edge.includes(bye))
    .map((edge) => edge.toSorted((a, b) => rows[a].rank - rows[b].rank || a - b))
    .sort(([a], [b]) => rows[a].rank - rows[b].rank || a - b);
  return ranked.map(([first, second]) => ({
    players: [names[first], names[second]],
    games: swiss.games,
  }));
}
