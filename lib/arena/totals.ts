import type { Verdict } from "./referee.ts";

/** One seat's results. */
export interface SeatTotals {
  wins: number;
  draws: number;
  losses: number;
  faults: number;
  /** The first fault's reason and evidence. */
  firstFault?: string;
}

export function emptyTotals(seats: number): SeatTotals[] {
  return Array.from({ length: seats }, () => ({ wins: 0, draws: 0, losses: 0, faults: 0 }));
}

export function countVerdict(totals: SeatTotals[], verdict: Verdict): void {
  for (let seat = 0; seat < totals.length; seat++) {
    const score = verdict.scores[seat];
    if (score === 1) totals[seat].wins++;
    else if (score === 0) totals[seat].losses++;
    else totals[seat].draws++;
  }
  if (verdict.at_fault === undefined) return;
  totals[verdict.at_fault].faults++;
  totals[verdict.at_fault].firstFault ??= `${verdict.reason}: ${verdict.detail}`;
}

export function addTotals(totals: SeatTotals[], more: readonly SeatTotals[]): void {
  totals.forEach((seat, index) => {
    for (const key of ["wins", "draws", "losses", "faults"] as const) seat[key] += more[index][key];
    seat.firstFault ??= more[index].firstFault;
  });
}
