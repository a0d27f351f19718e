import { InputError } from "../core/input_error.ts";
import { parseFields } from "../runs/run_file.ts";
import { type Figure, YARDSTICK } from "./figures.ts";

export interface Compared extends Figure {
  readonly baseline?: number;
  /** How much longer the same work takes than in the baseline, in percent. Negative is faster. */
  readonly slowdown?: number;
}

/** The figures of an earlier `bench --format json`. */
export function parseBaseline(text: string): Figure[] {
  const figures = parseFields(text)?.figures;
  const isFigure = (figure: Partial<Figure> | null): boolean =>
    typeof figure?.name === "string" && typeof figure.value === "number" && figure.value > 0;
  if (Array.isArray(figures) && figures.length > 0 && figures.every(isFigure)) return figures;
  throw new InputError(
    `this is not the output of hanpan bench --format json: ${
      figures
        ? "each figure needs a name and a value above 0"
        : 'found no JSON object with "figures"'
    }`,
  );
}

/** With `relative`, each side is first scaled by its own yardstick, which cancels the machine. */
export function compare(
  figures: readonly Figure[],
  baseline: readonly Figure[],
  relative: boolean,
): Compared[] {
  const valueIn = (run: readonly Figure[], wanted: string): number | undefined =>
    run.find(({ name }) => name === wanted)?.value;
  const machine = relative ? valueIn(figures, YARDSTICK)! / valueIn(baseline, YARDSTICK)! : 1;
  if (Number.isNaN(machine)) throw new InputError("--relative needs a yardstick in the baseline");
  const compared = figures.map((figure): Compared => {
    const before = valueIn(baseline, figure.name);
    if (before === undefined || figure.name === YARDSTICK) return { ...figure, baseline: before };
    const timeRatio = figure.unit === "ms" ? figure.value / before : before / figure.value;
    return { ...figure, baseline: before, slowdown: 100 * (timeRatio * machine - 1) };
  });
  if (compared.some(({ slowdown }) => slowdown !== undefined)) return compared;
  throw new InputError("The baseline holds none of these benchmarks, so nothing can be compared");
}
