import { completeSquare, listSquares, magicSquare, verifySquare } from "hanpan";

console.log(JSON.stringify([
  magicSquare(4, { kind: "associative", seed: 2 }),
  verifySquare(magicSquare(3)),
  completeSquare([[8, null, null], [null, null, null], [null, null, null]], { most: 5, limit: 10 }),
  listSquares(3),
], (_, value) => typeof value === "bigint" ? Number(value) : value));
