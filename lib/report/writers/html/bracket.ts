import type { KnockoutMatch } from "../../../pairing/knockout.ts";
import { escapeMarkup } from "../../../text/escape.ts";
import { remarkOn, roundName, type Rounds } from "../bracket.ts";
import styles from "./bracket.css" with { type: "text" };

function matchBox(match: KnockoutMatch): string {
  const { players, points, games, winner, decided_by: decision } = match;
  const sides = players.map((name, side) => {
    const label = escapeMarkup(name ?? (decision ? "bye" : "to be decided"));
    const kind = name === null ? "empty" : name === winner ? "winner" : "";
    return `<p class="${kind}"><span>${label}</span><span>${
      games > 0 ? points[side] : ""
    }</span></p>`;
  });
  const remark = decision === "bye" ? "" : remarkOn(match);
  return `<li><div>${sides.join("")}${remark && `<small>${remark}</small>`}</div></li>`;
}

export function bracketSection(rounds?: Rounds): string {
  if (!rounds) return "";
  const columns = rounds.map((matches) =>
    `<div><h3>${roundName(matches.length)}</h3><ol>${matches.map(matchBox).join("\n")}</ol></div>`
  );
  return `<style>${styles}</style><section id="bracket"><h2>Bracket</h2>
<div class="scroll" tabindex="0">${columns.join("\n")}</div></section>`;
}
