import { escapeMarkup } from "../../../text/escape.ts";
import { alignOf, type Grid } from "../sections.ts";
import styles from "./page.css" with { type: "text" };
import viewerStyles from "./viewer.css" with { type: "text" };

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/** Adds to a cell: markup `after` it, or `attributes` on it. The heading is row -1. */
export type Decorate = (
  row: number,
  column: number,
) => { after?: string; attributes?: string } | void;

export function tableSection(id: string, title: string, table?: Grid, decorate?: Decorate): string {
  if (!table) return "";
  const [heading, ...rows] = table.rows.map((cells, row) => {
    const tag = row === 0 ? "th" : "td";
    const markup = cells.map((text, column) => {
      const { after = "", attributes = "" } = decorate?.(row - 1, column) ?? {};
      const left = alignOf(table, column) === "l";
      const content = left ? `<span>${escapeMarkup(text)}</span>` : escapeMarkup(text);
      return `<${tag}${left ? ` class="left"` : ""}${attributes}>${content}</${tag}>${after}`;
    });
    return `<tr>${markup.join("")}</tr>`;
  });
  return `<section id="${id}"><h2>${title}</h2><div class="scroll" tabindex="0"><table>
<thead>${heading}</thead><tbody>${rows.join("\n")}</tbody></table></div></section>`;
}

/** A page that needs no other file. `parts` are markup, and `headline` is text. */
export function wholePage(headline: string, parts: readonly string[]): string[] {
  const title = escapeMarkup(headline);
  return [
    `<!doctype html><html lang="en"><head><meta charset="utf-8">`,
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta name="viewport" content="width=device-width, initial-scale=1">`,
    `<title>${title}</title><style>${styles}${viewerStyles}</style></head>`,
    `<body><main><h1>${title}</h1>`,
    ...parts.filter((part) => part !== ""),
    "</main></body></html>",
  ];
}
