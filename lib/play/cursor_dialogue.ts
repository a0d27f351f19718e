import type { State } from "../core/game.ts";
import type { Phrase } from "../core/phrase.ts";
import { printable } from "../core/wording.ts";
import { Cursor } from "./cursor.ts";
import { type Dialogue, type DialogueOptions, inputEnded, type Turn } from "./dialogue.ts";
import { Keys } from "./keys.ts";

const KEYS_HELP: Phrase = {
  en: "Arrows or wasd move, Enter plays. Or type a point, undo, hint or quit.",
  ko: "방향키·wasd: 이동   Enter: 두기   undo: 무르기   hint: 힌트   quit: 끝내기",
};
const HOME = "\x1b[H", CLEAR_LINE = "\x1b[K", CLEAR_BELOW = "\x1b[J";
const [WRAP_OFF, WRAP_ON] = ["\x1b[?7l", "\x1b[?7h"];
/** The screen's rows and columns before the board's first point. */
const TOP = 3, LEFT = 3, POINT_WIDTH = 3;
const MESSAGE_LINES = 2;

/** Whether standard input and output are a terminal that can hold the whole board. */
export function fitsCursor(size: number): boolean {
  if (!Deno.stdin.isTerminal() || !Deno.stdout.isTerminal()) return false;
  const { rows, columns } = Deno.consoleSize();
  return Deno.env.get("TERM") !== "dumb" && rows >= TOP + size + MESSAGE_LINES + 2 &&
    columns >= LEFT + POINT_WIDTH * size;
}

/** Omok on a whole screen, which is redrawn at each key. The last board stays when it ends. */
export class CursorDialogue implements Dialogue {
  readonly #options: DialogueOptions;
  readonly #state: State;
  readonly #cursor: Cursor;
  #messages: string[] = [];
  #isFinished = false;

  constructor(options: DialogueOptions, state: State, size: number) {
    this.#options = options;
    this.#state = state;
    this.#cursor = new Cursor(size);
    // Scrolls what was on the screen out of the way, so that it is not lost.
    options.terminal.write("\n".repeat(Deno.consoleSize().rows));
    this.#draw();
  }

  say(message: Phrase): void {
    const { terminal, lang } = this.#options;
    if (this.#isFinished) return terminal.write(`${message[lang]}\n`);
    this.#messages = [...this.#messages, message[lang]].slice(-MESSAGE_LINES);
  }

  played(): void {
    this.#draw();
  }

  async ask({ state, prompt, hint }: Turn): Promise<string> {
    const cursor = this.#cursor, { lang } = this.#options;
    cursor.point = hint ?? cursor.point;
    using keys = new Keys(() => this.#draw());
    while (true) {
      this.#draw(prompt[lang]);
      const key = await keys.next();
      const entered = key === undefined ? undefined : cursor.press(key);
      if (key !== undefined && entered === undefined) continue;
      this.#messages = [];
      this.#draw();
      if (entered === undefined) throw inputEnded(lang);
      return typeof entered === "string" ? entered : state.format(entered);
    }
  }

  finish(): void {
    this.#draw();
    this.#isFinished = true;
  }

  /** With a prompt, the terminal's own cursor is left on the board or after what was typed. */
  #draw(prompt?: string): void {
    const { terminal, view, names, style, lang } = this.#options;
    const { point, size, typed } = this.#cursor;
    const board = view.picture(this.#state, names, style).map((line) => line[lang]);
    const [x, y] = [point % size, Math.floor(point / size)];
    const lines = [view.intro[0][lang], names.map((name) => name[lang]).join("   "), ...board];
    if (prompt === undefined) lines.push(...this.#messages, "");
    else {
      const row = lines[TOP + y].padEnd(LEFT + POINT_WIDTH * size), start = LEFT + POINT_WIDTH * x;
      const marked = `\x1b[7m${row.slice(start, start + POINT_WIDTH)}\x1b[0m`;
      lines[TOP + y] = row.slice(0, start) + marked + row.slice(start + POINT_WIDTH);
      const messages = [...this.#messages, "", ""].slice(0, MESSAGE_LINES);
      lines.push(...messages, KEYS_HELP[lang], `${prompt} ${printable(typed)}`);
    }
    const place = prompt !== undefined && typed === ""
      ? `\x1b[${TOP + y + 1};${LEFT + POINT_WIDTH * x + 2}H`
      : "";
    // A line that wrapped would push the board away from where the cursor is put.
    const screen = lines.map((line) => CLEAR_LINE + line).join("\r\n");
    terminal.write(HOME + WRAP_OFF + screen + CLEAR_BELOW + WRAP_ON + place);
  }
}
