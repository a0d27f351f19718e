// The rules as their text gives them, slow and literal. It shares nothing with lib/games/omok.

type Point = readonly [number, number];
const LINES: Point[] = [[1, 0], [0, 1], [1, 1], [-1, 1]];
const NEARBY = [-4, -3, -2, -1, 1, 2, 3, 4];
const [EMPTY, EDGE] = [-1, -2];

const step = ([x, y]: Point, [dx, dy]: Point, n: number): Point => [x + n * dx, y + n * dy];

export class PlainOmok {
  readonly rows: number[][];

  constructor(readonly rule: string, size: number) {
    this.rows = Array.from({ length: size }, () => Array(size).fill(EMPTY));
  }

  at([x, y]: Point) {
    return this.rows[y]?.[x] ?? EDGE;
  }

  /** Asks a question with one more stone on the board. */
  trying<T>(point: Point, colour: number, ask: () => T) {
    this.rows[point[1]][point[0]] = colour;
    const answer = ask();
    this.rows[point[1]][point[0]] = EMPTY;
    return answer;
  }

  run(point: Point, line: Point) {
    let [from, to] = [0, 0];
    while (this.at(step(point, line, from - 1)) === this.at(point)) from--;
    while (this.at(step(point, line, to + 1)) === this.at(point)) to++;
    const ends = [step(point, line, from - 1), step(point, line, to + 1)];
    return { from, to, length: to - from + 1, ends };
  }

  winsAt(point: Point) {
    const colour = this.at(point);
    return LINES.some((line) => {
      const { length, ends } = this.run(point, line);
      if (length > 5) return this.rule === "freestyle" || (this.rule === "renju" && colour === 1);
      if (this.rule === "caro" && ends.every((end) => this.at(end) === 1 - colour)) return false;
      return length === 5;
    });
  }

  emptyNear(point: Point, line: Point) {
    return NEARBY.filter((n) => this.at(step(point, line, n)) === EMPTY);
  }

  /** The different sets of four stones that one more would make an exact five with `point`. */
  fours(point: Point, line: Point) {
    const sets = this.emptyNear(point, line).flatMap((n) =>
      this.trying(step(point, line, n), this.at(point), () => {
        const { from, length } = this.run(point, line);
        return length === 5 ? [[0, 1, 2, 3, 4].map((i) => from + i).filter((i) => i !== n)] : [];
      })
    );
    return new Set(sets.map(String)).size;
  }

  isThree(point: Point, line: Point): boolean {
    const colour = this.at(point);
    return this.emptyNear(point, line).some((n) => {
      const completion = step(point, line, n);
      return this.trying(completion, colour, () => {
        const { from, to, length, ends } = this.run(point, line);
        const makesFive = (end: Point) =>
          this.at(end) === EMPTY &&
          this.trying(end, colour, () => this.run(end, line).length === 5);
        return length === 4 && from <= n && n <= to && ends.every(makesFive) &&
          !this.winsAt(completion) && !this.banOn(completion);
      });
    });
  }

  /** Why the stone at `point` should not have been played. */
  banOn(point: Point): string | undefined {
    const renjuBlack = this.rule === "renju" && this.at(point) === 0;
    if (!(renjuBlack || this.rule === "korean") || this.winsAt(point)) return undefined;
    if (renjuBlack) {
      if (LINES.some((line) => this.run(point, line).length > 5)) return "overline";
      if (LINES.reduce((sum, line) => sum + this.fours(point, line), 0) > 1) return "double four";
    }
    if (LINES.filter((line) => this.isThree(point, line)).length > 1) return "double three";
  }

  /** What a stone of `colour` would do on each empty point: `five`, a ban, or `quiet`. */
  prospects(colour: number) {
    const found = new Map<number, string>();
    this.rows.forEach((row, y) =>
      row.forEach((stone, x) => {
        if (stone !== EMPTY) return;
        const judge = () => this.winsAt([x, y]) ? "five" : this.banOn([x, y]) ?? "quiet";
        found.set(y * row.length + x, this.trying([x, y], colour, judge));
      })
    );
    return found;
  }
}
