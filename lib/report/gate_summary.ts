import type { Gate } from "../core/record.ts";
import { plural, printable } from "../core/wording.ts";
import type { Decision } from "../stats/sprt.ts";
import { percent, signed } from "./formatting.ts";
import type { GateSummary, MatchSummary, SprtSummary } from "./report.ts";

export interface GateInput {
  /** The bot under test, then its opponent. */
  readonly names: readonly string[];
  readonly match?: MatchSummary;
  readonly sprt?: SprtSummary;
  /** The index of the first game that should be there and is not. */
  readonly firstMissing?: number;
  /** Whether every game ended in a fault, some of them the first bot's. */
  readonly onlyFaults?: boolean;
}

const LEADS = { pass: "Passed", fail: "Failed", inconclusive: "Undecided" };

/** What an SPRT has shown: a pass rules out `elo0` and below, a failure `elo1` and above. */
function finding({ decision, elo0, elo1 }: SprtSummary, bot: string, opponent: string): string {
  if (decision === "pass") {
    if (elo0 === 0) return `${bot} is stronger than ${opponent}`;
    return elo0 > 0
      ? `${bot} is more than ${elo0} Elo stronger than ${opponent}`
      : `${bot} is no worse than ${opponent}, to within ${-elo0} Elo`;
  }
  if (elo1 === 0) return `${bot} is weaker than ${opponent}`;
  return elo1 > 0
    ? `${bot} is not stronger than ${opponent} by ${elo1} Elo or more`
    : `${bot} is more than ${-elo1} Elo weaker than ${opponent}`;
}

function judge(gate: Gate, input: GateInput): [Decision, string] {
  const { names, match, sprt, firstMissing } = input;
  const [bot = "the first bot", opponent = "the second"] = names.map(printable);
  if (sprt && sprt.decision !== "inconclusive") {
    const after = sprt.pairs > 0 ? plural(sprt.pairs, "pair") : plural(sprt.games, "game");
    return [sprt.decision, `${finding(sprt, bot, opponent)} (decided after ${after})`];
  }
  if (firstMissing !== undefined || !match) {
    const lack = firstMissing === undefined ? "a whole pair" : `game ${firstMissing}`;
    return ["inconclusive", `${bot} cannot be judged against ${opponent} without ${lack}`];
  }
  const games = plural(match.games, "game");
  if (sprt) {
    return [
      "inconclusive",
      `${games} did not show whether ${bot} stands nearer ${signed(sprt.elo0)} or ` +
      `${signed(sprt.elo1)} Elo against ${opponent}; play more with a larger --games`,
    ];
  }
  const passed = match.score >= gate.min_score!;
  const wanted = `${Number((100 * gate.min_score!).toFixed(8))}%`;
  // Enough digits that a near miss does not read as "55.0%, short of 55%".
  const digits = Math.abs(match.score - gate.min_score!) < 0.0005 && !passed ? 4 : 1;
  return [
    passed ? "pass" : "fail",
    `${bot} scored ${percent(match.score, digits)} against ${opponent} in ${games}, ` +
    `${passed ? "which meets" : "short of"} the minimum of ${wanted}`,
  ];
}

export function gateSummary(gate: Gate, input: GateInput): GateSummary {
  const judged = judge(gate, input);
  // Two bots that are broken alike split every pair, which would pass for "no worse".
  const [decision, reason]: typeof judged = judged[0] === "pass" && input.onlyFaults
    ? [
      "inconclusive",
      `every game ended in a fault, so nothing shows that ${printable(input.names[0])} can play`,
    ]
    : judged;
  return {
    kind: gate.preset ?? (input.sprt ? "sprt" : "min-score"),
    min_score: gate.min_score,
    decision,
    conclusion: `${LEADS[decision]}: ${reason}.`,
  };
}
