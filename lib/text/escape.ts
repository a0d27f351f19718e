import { printable } from "../core/wording.ts";

/** A user's text for HTML, SVG or XML, in an element or a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A user's text for Markdown, in a paragraph or a table cell. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~#!$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;");
}

/** As one word of this platform's shell, in quotes only if it needs them. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_./,:=-]+$/u.test(text)) return text;
  if (Deno.build.os !== "windows") return `'${text.replaceAll("'", "'\\''")}'`;
  // cmd knows only double quotes. Where a shell would act on what is in them, this is for PowerShell.
  return /["$`%“”„]/.test(text) ? `'${text.replace(/['‘’‚‛]/g, "$&$&")}'` : `"${text}"`;
}
