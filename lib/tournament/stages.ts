import type { Plan } from "../arena/plan.ts";
import { type GameList, Schedule } from "../arena/schedule.ts";
import type { RunHeader } from "../core/record.ts";
import { Knockout } from "../pairing/knockout.ts";
import type { Pairing } from "../pairing/match.ts";
import type { Contest } from "../report/contest.ts";

/**
 * Gives the list that holds the game at `position`, or undefined at the end of the run. Every
 * earlier game has been counted by then, so the list may depend on their results.
 */
export type Stages = (position: number) => GameList | undefined;

type NextStage = () => { round: number; pairings: readonly Pairing[] } | undefined;

/** Match after match, in pairs of games. Each pair has an opening of its own. */
function stagesFrom({ entrants }: Plan, nextStage: NextStage): Stages {
  const numbers = new Map(entrants.map(({ name }, number) => [name, number]));
  let list: GameList | undefined;
  return (start) => {
    if (list && start < list.length) return list;
    const stage = nextStage();
    if (!stage) return undefined;
    const { round, pairings } = stage, { games } = pairings[0];
    return list = {
      length: start + games * pairings.length,
      gameAt(index) {
        const lineUp = pairings[Math.floor((index - start) / games)].players.map((name) =>
          numbers.get(name)!
        );
        const isSwapped = index % 2 === 1;
        return {
          index,
          lineUp: isSwapped ? lineUp.reverse() : lineUp,
          round: Math.floor(index / 2),
          stage: round,
        };
      },
    };
  };
}

/** `contest` is the one that the run's games are being added to. */
export async function stagesOf(plan: Plan, header: RunHeader, contest?: Contest): Promise<Stages> {
  if (contest instanceof Knockout) return stagesFrom(plan, () => contest.next());
  if (!contest) {
    const schedule = new Schedule(plan);
    return (position) => position < schedule.length ? schedule : undefined;
  }
  const { pairSwissRound } = await import("../pairing/swiss_pairing.ts");
  return stagesFrom(plan, () => {
    const round = contest.finishedRounds + 1, rounds = header.rounds!;
    return round > rounds
      ? undefined
      : { round, pairings: pairSwissRound(contest, rounds, plan.seed) };
  });
}
