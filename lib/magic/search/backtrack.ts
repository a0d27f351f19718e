import type { Rng } from "../../core/rng.ts";
import { tabulate } from "../square.ts";
import { Candidates } from "./candidates.ts";
import { searchLineSets, suitsLineSets } from "./line_sets.ts";
import type { PartialSquare, Search, StepCounter } from "./partial_square.ts";

/** Memory grows with the cube of the blanks, and past this a search could not finish anyway. */
export const MAX_BLANKS_SEARCHED = 600;

/** Hands the unsettled blanks, `open`, to the faster search. */
function finish(
  partial: PartialSquare,
  candidates: Candidates,
  open: number[],
  counter: StepCounter,
): Search {
  const choices = open.map((blank) =>
    tabulate(candidates.size(blank), (rank) => candidates.nth(blank, rank))
  );
  const unused = [...new Set(choices.flat())].sort((a, b) => a - b);
  const linesThrough = open.map((): number[] => []);
  const lines = partial.lines.filter(({ cells }) => cells.some((blank) => open.includes(blank)))
    .map((line, index) => {
      const cells: number[] = [];
      let sum = line.sum;
      for (const blank of line.cells) {
        if (open.includes(blank)) cells.push(open.indexOf(blank));
        else sum -= partial.values[candidates.nth(blank, 0)];
      }
      for (const cell of cells) linesThrough[cell].push(index);
      return { cells, sum };
    });
  const rest: PartialSquare = {
    order: partial.order,
    values: Int32Array.from(unused, (place) => partial.values[place]),
    lines,
    linesThrough,
    filled: (choice) =>
      partial.filled((blank) =>
        open.includes(blank) ? unused[choice(open.indexOf(blank))] : candidates.nth(blank, 0)
      ),
  };
  const sets = Int32Array.from(
    choices,
    (places) => places.reduce((set, place) => set | 1 << unused.indexOf(place), 0),
  );
  counter.steps += 20 * open.length ** 2;
  return searchLineSets(rest, sets, counter);
}

/** The blank with few candidates whose lines are nearest to full. */
function tightest(
  partial: PartialSquare,
  candidates: Candidates,
  open: number[],
  lengths: number[],
) {
  let [best, bestScore] = [-1, 0];
  for (const blank of open) {
    const pull = partial.linesThrough[blank].reduce((sum, line) => sum + 1 / lengths[line], 0);
    const score = pull / candidates.size(blank);
    if (score > bestScore) [best, bestScore] = [blank, score];
  }
  return best;
}

/** Every solution, once each. It guesses cells until few enough are left to choose whole lines. */
export function backtrack(partial: PartialSquare, rng: Rng, counter: StepCounter): Search {
  const candidates = new Candidates(partial, counter);
  const blanks = tabulate(partial.values.length, (blank) => blank);
  const isOpen = (blank: number) => candidates.size(blank) > 1;

  function* search(): Search {
    while (candidates.propagate()) {
      counter.steps += 10 * blanks.length + (candidates.state.length >> 2);
      if (counter.steps >= counter.pauseAt) yield "paused";
      const open = blanks.filter(isOpen);
      const lengths = partial.lines.map(({ cells }) => cells.filter(isOpen).length);
      if (suitsLineSets(open.length, lengths)) {
        return yield* finish(partial, candidates, open, counter);
      }
      const blank = tightest(partial, candidates, open, lengths);
      const value = candidates.nth(blank, rng.int(candidates.size(blank)));
      const before = candidates.state.slice();
      candidates.keepRange(blank, value, value);
      yield* search();
      candidates.state.set(before);
      candidates.exclude(blank, value);
    }
  }
  return search();
}
