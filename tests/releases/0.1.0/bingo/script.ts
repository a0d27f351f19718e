import { bingoOdds, dealBingo, scoreBingo } from "hanpan";

console.log(JSON.stringify([
  dealBingo({ size: 2, pool: "1-9", players: ["ann", "bo"], seed: 7 }),
  scoreBingo("ann,1,2\nann,3,4\nbo,4,5\nbo,1,6", "1,2,3,4", { lines: 1, playOn: true }),
  bingoOdds({ size: 2, pool: "1-6", diagonals: false }),
]));
