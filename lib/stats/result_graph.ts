// The graph of who took points off whom, which shows whether finite ratings exist.

/** All the games with player `first` moving first against player `second`. */
export interface Meeting {
  readonly first: number;
  readonly second: number;
  readonly games: number;
  /** The first mover's. A draw is half a point. */
  readonly points: number;
}

/** `from` took points off `to`, moving first (`seat` 1) or second (-1). */
interface Edge {
  readonly from: number;
  readonly to: number;
  readonly seat: number;
}

function edgesOf(meetings: readonly Meeting[]): Edge[] {
  const edges: Edge[] = [];
  for (const { first, second, games, points } of meetings) {
    if (points > 0) edges.push({ from: first, to: second, seat: 1 });
    if (points < games) edges.push({ from: second, to: first, seat: -1 });
  }
  return edges;
}

export function allDrawn(meetings: readonly Meeting[]): Meeting[] {
  return meetings.map((meeting) => ({ ...meeting, points: meeting.games / 2 }));
}

/**
 * Labels each player with a tier: the players who all reach each other by taking points.
 * No finite gap fits between two tiers. This is Kosaraju's algorithm.
 */
export function tiersOf(players: number, meetings: readonly Meeting[]): number[] {
  const lists = (): number[][] => Array.from({ length: players }, () => []);
  const [onward, back] = [lists(), lists()];
  for (const { from, to } of edgesOf(meetings)) {
    onward[from].push(to);
    back[to].push(from);
  }
  const [seen, finished] = [new Set<number>(), [] as number[]];
  const explore = (player: number): void => {
    if (seen.has(player)) return;
    seen.add(player);
    onward[player].forEach(explore);
    finished.push(player);
  };
  onward.forEach((_, player) => explore(player));
  const tiers: number[] = new Array(players).fill(-1);
  const claim = (player: number, tier: number): void => {
    if (tiers[player] >= 0) return;
    tiers[player] = tier;
    for (const other of back[player]) claim(other, tier);
  };
  for (const player of finished.reverse()) claim(player, player);
  return tiers;
}

function hasNegativeCycle(players: number, edges: readonly Edge[], sign: number): boolean {
  const distance: number[] = new Array(players).fill(0);
  for (let round = 0; round <= players; round++) {
    let changed = false;
    for (const { from, to, seat } of edges) {
      if (distance[from] + sign * seat >= distance[to]) continue;
      distance[to] = distance[from] + sign * seat;
      if (distance[to] < -players) return true;
      changed = true;
    }
    if (!changed) return false;
  }
  return true;
}

/**
 * Whether the results limit the first-move advantage on both sides. That takes a cycle of
 * players who each took points off the next, mostly moving second, and another mostly moving first.
 */
export function boundsAdvantage(players: number, meetings: readonly Meeting[]): boolean {
  const edges = edgesOf(meetings);
  return [1, -1].every((sign) => hasNegativeCycle(players, edges, sign));
}
