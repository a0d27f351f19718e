import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputError } from "../../lib/core/input_error.ts";
import { callsCsv, cardsCsv } from "../../lib/bingo/write/deal_output.ts";
import { scoreBingo } from "../../lib/bingo/score_game.ts";
import { decodeText } from "../../lib/text/decode.ts";
import { ENCODINGS } from "../../lib/text/encodings.ts";
import { type BingoDeal, dealBingo, type DealOptions } from "../../lib/bingo/deal.ts";
import { encode } from "../text/encode.ts";
import { plainScore } from "../games/bingo/plain_scorer.ts";

const RUNS = { seed: 1, numRuns: 400 };
const WESTERN =
  "café naïve señor über pâté Köln crème fjörd año déjà maçã île côte süß élan nähe œuf".split(" ");
const KINDS: DealOptions[] = [
  {},
  { size: 4 },
  { size: 5, pool: "25" },
  { size: 7, freeCentre: true },
  { category: "animals" },
  { category: "foods", size: 5 },
  { words: WESTERN, size: 4 },
  { balls: 75 },
  { balls: 90 },
];

type Table = (string | null)[][];
const header = (count: number) => Array.from({ length: count }, (_, i) => `c${i + 1}`);
const LAYOUTS: Record<string, (cards: BingoDeal["cards"]) => Table> = {
  own: (cards) => [["player", ...header(cards[0].rows[0].length)], ...LAYOUTS.namedRows(cards)],
  namedRows: (cards) => cards.flatMap(({ player, rows }) => rows.map((row) => [player, ...row])),
  nameLines: (cards) => cards.flatMap(({ player, rows }) => [[player], ...rows, []]),
  grids: (cards) => cards.flatMap(({ rows }) => [...rows, []]),
  stacked: (cards) => cards.flatMap(({ rows }) => rows),
  line: (cards) => [
    ["name", ...header(cards[0].rows.flat().length)],
    ...cards.map(({ player, rows }) => [player, ...rows.flat()]),
  ],
};

const games = fc.record({
  kind: fc.constantFrom(...KINDS),
  seed: fc.nat(),
  count: fc.integer({ min: 1, max: 7 }),
  lines: fc.integer({ min: 1, max: 3 }),
  diagonals: fc.boolean(),
  share: fc.constantFrom(1, 1, 0.5, 0.2),
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  delimiter: fc.constantFrom(",", ";", "\t", " "),
  encoding: fc.constantFrom(...ENCODINGS),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
}).filter(({ kind, encoding }) =>
  encoding !== (kind.category ? "windows-1252" : kind.words && "cp949")
)
  .map((game) => {
    const names = game.encoding === "windows-1252" || game.kind.words
      ? "Chloé Jörg Ann Iñaki Søren Bob André"
      : "민수 지아 서준 하윤 도현 예린 준호";
    const players = names.split(" ").slice(0, game.count);
    const deal = dealBingo({ ...game.kind, seed: game.seed, players });
    const calls = deal.calls.slice(0, deal.calls.length * game.share);
    const save = (table: Table) => {
      const blank = game.delimiter === " " ? "-" : "";
      const text = table.map((row) => row.map((cell) => cell ?? blank).join(game.delimiter)).join(
        game.lineEnd,
      );
      return decodeText(
        encode(game.encoding.startsWith("utf-16") ? `\ufeff${text}` : text, game.encoding),
      );
    };
    const files = [
      save(LAYOUTS[game.layout](deal.cards)),
      save([["call"], ...calls.map((call) => [call])]),
    ];
    return { ...game, players, grids: deal.cards.map((card) => card.rows), calls, files };
  });

Deno.test("a deal scores as the plain scorer has it, in any layout, delimiter and encoding", async () => {
  let asked = 0;
  await fc.assert(
    fc.property(
      games,
      ({ files: [cards, called], grids, calls, lines, diagonals, layout, players }) => {
        const isUnnamed = layout === "grids" || layout === "stacked";
        const score = () => {
          try {
            return scoreBingo(cards, called, { lines, diagonals });
          } catch (error) {
            // Bare words whose first column is never called could be names.
            if (!isUnnamed || !/could be layout "grids"/.test(String(error))) throw error;
            asked++;
            return scoreBingo(cards, called, { lines, diagonals, layout: "grids" });
          }
        };
        const { winning_call, cards: scored } = score();
        assert.deepEqual(
          { winning_call, lines: scored.map((card) => card.lines) },
          plainScore(grids, calls, lines, diagonals),
        );
        assert.deepEqual(
          scored.map((card) => card.player),
          players.map((name, i) => isUnnamed ? `${i + 1}` : name),
        );
      },
    ),
    RUNS,
  );
  assert.ok(asked < RUNS.numRuns / 50, `asked for --layout ${asked} times`);
});

Deno.test("deal's own files read back, whatever the names and words are", async () => {
  const awkward = [
    "=1+1",
    "-",
    "'@a",
    "a,b",
    'say "hi"',
    "x;y",
    "call",
    "player",
    "c1",
    "# 1",
    "total",
    "1 2 3",
    "name",
    "calls",
    "07",
    "B",
    "<b>",
  ];
  const some = (minLength: number) => fc.shuffledSubarray(awkward, { minLength });
  await fc.assert(
    fc.property(
      some(9),
      some(1),
      fc.nat(),
      fc.integer({ min: 2, max: 3 }),
      (words, players, seed, size) => {
        const deal = dealBingo({ words, players, seed, size });
        const { winning_call, cards } = scoreBingo([...cardsCsv(deal)].join(""), callsCsv(deal));
        assert.deepEqual(cards.map((card) => card.player), players);
        const expected = plainScore(deal.cards.map((card) => card.rows), deal.calls, size);
        assert.deepEqual({ winning_call, lines: cards.map((card) => card.lines) }, expected);
      },
    ),
    RUNS,
  );
});

Deno.test("a file with a lost row, a lost cell or a repeated value is refused at a line", async () => {
  const harms = fc.constantFrom("row", "cell", "repeat");
  await fc.assert(
    fc.property(
      games.filter((game) => game.count >= 3),
      harms,
      fc.nat(),
      ({ files, delimiter, layout }, harm, place) => {
        const rows = files[0].split("\n").map((line) => line.split(delimiter));
        const first = layout === "own" || layout === "line" ? 1 : 0;
        const row = rows.slice(first).filter((cells) => cells.length > 2).at(
          place % 3 - 3 * (place & 1),
        )!;
        const [before, last] = [...row.keys()].filter((column) =>
          row[column].length > 0 && row[column] !== "-"
        ).slice(-2);
        if (harm === "row" && layout !== "line") rows.splice(rows.indexOf(row), 1);
        else if (harm === "cell") row.splice(last, 1);
        else row[last] = row[before];
        const damaged = rows.map((cells) => cells.join(delimiter)).join("\n");
        assert.throws(
          () => scoreBingo(damaged, files[1]),
          (error) => error instanceof InputError && error.line! > 0,
          damaged,
        );
      },
    ),
    RUNS,
  );
});

Deno.test("no damage at all makes scoring crash", async () => {
  const edits = fc.array(
    fc.tuple(
      fc.nat(400),
      fc.nat(60),
      fc.string({ unit: fc.constantFrom(...',;\t \n"0가#'), maxLength: 4 }),
    ),
    { minLength: 1, maxLength: 5 },
  );
  const layouts = fc.constantFrom(
    undefined,
    undefined,
    undefined,
    "rows",
    "grids",
    "line",
    "tickets",
    "list" as const,
  );
  await fc.assert(
    fc.property(games, edits, layouts, fc.boolean(), ({ files }, changes, layout, alone) => {
      const [cards, calls] = files.map((file) =>
        changes.reduce(
          (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
          file,
        )
      );
      try {
        assert.ok(scoreBingo(cards, alone ? undefined : calls, { layout }).cards.length > 0);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        assert.doesNotMatch(error.message, /undefined|NaN|Infinity/);
      }
    }),
    RUNS,
  );
});
