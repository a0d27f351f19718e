import type { Move } from "../core/game.ts";

/** Steps across and down. On a Korean keyboard in Hangul mode, wasd types ㅈㅁㄴㅇ. */
const STEPS: readonly [keys: RegExp, across: number, down: number][] = [
  [/^([wWㅈ]|..A)$/, 0, -1],
  [/^([sSㄴ]|..B)$/, 0, 1],
  [/^([dDㅇ]|..C)$/, 1, 0],
  [/^([aAㅁ]|..D)$/, -1, 0],
];

/** A cursor on an omok board, and what is being typed below it. */
export class Cursor {
  point: Move;
  typed = "";
  /** The letter that last moved the cursor. With a digit after it, it was a column, as in `d4`. */
  #lastStep?: { letter: string; from: Move };

  constructor(readonly size: number) {
    this.point = (size >> 1) * (size + 1);
  }

  /** Takes one key. Gives what was entered, if the key ends it: text, or the cursor's point. */
  press(key: string): string | Move | undefined {
    const lastStep = this.#lastStep, { typed } = this;
    this.#lastStep = undefined;
    if (/^[\r\n]/.test(key) || key === " " && typed === "") {
      this.typed = "";
      return typed === "" ? this.point : typed.trim();
    }
    const isSequence = key.startsWith("\x1b");
    const step = STEPS.find(([keys]) => keys.test(key));
    if (step && (typed === "" || isSequence)) {
      if (/^[a-z]$/i.test(key)) this.#lastStep = { letter: key, from: this.point };
      this.#step(step[1], step[2]);
    } else if (key === "\x7f" || key === "\b") {
      this.typed = [...typed].slice(0, -1).join("");
    } else if (lastStep && /^\d$/.test(key)) {
      [this.typed, this.point] = [lastStep.letter + key, lastStep.from];
    } else if (key >= " " && typed.length < 20) {
      this.typed += key;
    } else if (key === "\x1b") this.typed = "";
  }

  #step(across: number, down: number): void {
    const { size, point } = this;
    const onBoard = (index: number): number => Math.max(0, Math.min(size - 1, index));
    this.point = onBoard(Math.floor(point / size) + down) * size + onBoard(point % size + across);
    this.typed = "";
  }
}
