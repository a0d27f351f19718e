// Turns games into what the page's viewer steps through, so that the page needs no rules.
import type { State, TextStyle } from "../../../core/game.ts";
import { InputError } from "../../../core/input_error.ts";
import type { GameLine } from "../../../core/record.ts";
import { checkSeatCount, type Rules } from "../../../core/rules.ts";
import { clip, printable } from "../../../core/wording.ts";
import { OmokState } from "../../../games/omok/state.ts";
import type { RefereedGame } from "../../../records/record.ts";
import { referee } from "../../../records/referee.ts";
import { textWidth } from "../../../text/columns.ts";
import { resultText } from "../../../records/game_text.ts";
import type { ReportGame } from "../../report.ts";
import { remarksOn } from "../../../records/text.ts";

/** Characters of game data in a page. */
const MAX_DATA_LENGTH = 500_000;
const MAX_TRANSCRIPT_LENGTH = 20_000;
const PLAIN: TextStyle = { width: textWidth, stress: (text) => text };

interface ViewerGame {
  readonly index: number;
  readonly label: string;
  readonly verdict: string;
  readonly opening: number;
  readonly moves: readonly string[];
  /** For a board: its side, each move's point, and the points of the winning lines. */
  readonly board?: { size: number; points: readonly number[]; winning: readonly number[] };
  /** For any other game: the transcript after each move, as indexes into `lines`. */
  readonly frames?: readonly (readonly number[])[];
}

export interface ViewerData {
  /** In schedule order. */
  readonly games: readonly ViewerGame[];
  readonly lines: readonly string[];
}

/** Nothing, if the line lacks what its game needs to start. */
function refereed(rules: Rules, line: GameLine): RefereedGame | undefined {
  try {
    const seats = line.players.length;
    checkSeatCount(rules.game, seats);
    const deal = rules.game.chance?.read({ ...line }, rules.settings, seats);
    return referee({ ...line, line: 0, rules, deal, claim: line });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** The transcript before the first move and after each. This unwinds `state`. */
function transcripts({ game }: Rules, state: State, names: string[]): string[][] | undefined {
  const frames = [game.transcript(state, names, PLAIN)];
  if (frames[0].join().length > MAX_TRANSCRIPT_LENGTH) return undefined;
  while (state.moveCount > 0) {
    state.undo();
    frames.push(game.transcript(state, names, PLAIN));
  }
  return frames.reverse();
}

function described(rules: Rules, line: GameLine & ReportGame, ruling: RefereedGame): ViewerGame {
  const names = line.players.map((name, seat) => {
    const seatName = rules.game.seatName?.(seat);
    return printable(name) + (seatName ? ` (${seatName})` : "");
  });
  const source = line.file === undefined ? "" : ` of ${printable(line.file)}`;
  const stored = { ...line, detail: line.detail && clip(line.detail, 400) };
  const scores = line.scores.map((score) => score === 0.5 ? "½" : score).join("-");
  return {
    index: line.index,
    label: `Game ${line.index}${source}: ${names.join(" v ")}, ${scores}, ${
      printable(line.reason)
    }`,
    verdict: [resultText(stored, names, line.moves.length), ...remarksOn(ruling)].join(" "),
    opening: line.opening ?? 0,
    moves: line.moves.slice(0, ruling.state.moveCount),
  };
}

/** Takes `games` in the order given, until the page is full. */
export function viewerDataOf(rules: Rules, games: readonly GameLine[]): ViewerData {
  const kept: ViewerGame[] = [];
  const lines = new Map<string, number>();
  let spent = 0;
  const indexOf = (text: string): number => {
    if (!lines.has(text)) {
      lines.set(text, lines.size);
      spent += text.length;
    }
    return lines.get(text)!;
  };
  for (const line of games) {
    if (spent > MAX_DATA_LENGTH) break;
    const ruling = refereed(rules, line);
    if (!ruling) continue;
    const [game, { state }] = [described(rules, line, ruling), ruling];
    if (state instanceof OmokState) {
      const winning = state.winningLines().flat();
      kept.push({ ...game, board: { size: state.size, points: state.history, winning } });
    } else {
      const frames = transcripts(rules, state, line.players.map(printable));
      if (!frames) continue;
      kept.push({ ...game, frames: frames.map((frame) => frame.map(indexOf)) });
    }
    spent += JSON.stringify(kept.at(-1)).length;
  }
  return { games: kept.sort((a, b) => a.index - b.index), lines: [...lines.keys()] };
}
