/** Plain UCT with random playouts. It knows nothing of a game but `fork()` and the result. */

import type { BotModule } from "../lib/core/bot.ts";
import { scoreOfChance } from "../lib/core/evaluation.ts";
import type { Move, Position, View } from "../lib/core/game.ts";
import type { Rng } from "../lib/core/rng.ts";

export const DEFAULT_PLAYOUTS = 5000;
/** The tree gains a node with each playout, so this bounds its memory to some hundred MB. */
export const MAX_PLAYOUTS = 1_000_000;

interface TreeNode {
  readonly move: Move;
  /** The seat that made the move, and whose results `total` sums. */
  readonly seat: number;
  readonly children: TreeNode[];
  /** Listed only on a second visit, which most nodes never get. */
  untried?: Move[];
  visits: number;
  total: number;
}

/** The natural logarithm, near enough. `Math.log` may round differently on another machine. */
function logarithm(count: number): number {
  const bits = 31 - Math.clz32(count);
  return (bits + count / (1 << bits) - 1) * Math.LN2;
}

function mostPromising(children: readonly TreeNode[], visits: number): TreeNode {
  const logVisits = logarithm(visits);
  let best = children[0], bestBound = -1;
  for (const child of children) {
    const bound = child.total / child.visits + Math.sqrt(logVisits / child.visits);
    if (bound > bestBound) [best, bestBound] = [child, bound];
  }
  return best;
}

/** Chooses the child of `node` to go on to, adding it if it is new. */
type Descent = (node: TreeNode, position: Position, rng: Rng) => TreeNode;

function addChild(node: TreeNode, move: Move, seat: number): TreeNode {
  const child = { move, seat, children: [], visits: 0, total: 0 };
  node.children.push(child);
  return child;
}

const descend: Descent = (node, position, rng) => {
  const move = (node.untried ??= rng.shuffled(position.legalMoves())).pop();
  return move === undefined
    ? mostPromising(node.children, node.visits)
    : addChild(node, move, position.toMove);
};

/** After a roll of dice, the same moves may lead to another seat's turn, or to other legal moves. */
const descendWithDice: Descent = (node, position, rng) => {
  const seat = position.toMove, untried = new Set(position.legalMoves());
  const open = node.children.filter((child) => child.seat === seat && untried.delete(child.move));
  return untried.size > 0
    ? addChild(node, rng.pick([...untried]), seat)
    : mostPromising(open, node.visits);
};

/** Walks down the tree, adds a node, plays the game out, and leaves `position` as it was. */
function playOut(root: TreeNode, position: Position, rng: Rng, descent: Descent): void {
  const path = [root];
  for (let node = root; position.result === null && (node === root || node.visits > 0);) {
    node = descent(node, position, rng);
    position.play(node.move);
    path.push(node);
  }
  let plies = path.length - 1 + position.playOut(rng);
  const { scores } = position.result!;
  for (const node of path) {
    node.visits++;
    node.total += scores[node.seat];
  }
  while (plies-- > 0) position.undo();
}

const mcts: BotModule<View & { fork(rng: Rng): Position }> = ({ options, rng, log, info }) => ({
  move(view, { nodes, timeMs }) {
    const deadline = performance.now() + (timeMs ?? Infinity) - 1;
    const unlimited = nodes === undefined && timeMs === undefined;
    const wanted = Number(options.nodes ?? (unlimited ? DEFAULT_PLAYOUTS : MAX_PLAYOUTS));
    const playouts = Math.min(wanted, nodes ?? Infinity);
    const position = view.fork(rng);
    // Any game module may roll dice.
    const descent = "position" in view ? descendWithDice : descend;
    const root: TreeNode = { move: -1, seat: view.toMove, children: [], visits: 0, total: 0 };
    const playOne = (): void => playOut(root, position, rng, descent);
    do position.batch ? position.batch(playOne) : playOne(); while (
      root.visits < playouts && (timeMs === undefined || performance.now() < deadline)
    );
    const best = root.children.reduce((a, b) =>
      (b.visits - a.visits || b.total - a.total) > 0 ? b : a
    );
    const expected = (best.total / best.visits).toFixed(2);
    log?.(`playouts ${root.visits} score ${expected} move ${view.format(best.move)}`);
    info?.({
      score: scoreOfChance(best.total / best.visits),
      nodes: root.visits,
      line: [best.move],
    });
    return best.move;
  },
});

export default mcts;
