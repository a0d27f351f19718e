// Causes that show only when a program's cases are compared, or beside its source.
import type { Attempt, Cause } from "../../core/assignment.ts";
import { plainText } from "../read/text_rows.ts";
import { lastGrid } from "./find_answer.ts";

/** A square array of a set size: C and C++, Java, and Python. */
const ARRAYS = [
  /\b(?:int|long|short|char|unsigned|double|float)\s+(?:\w+(?:\s*=[^,;(]*)?\s*,\s*)*\w+\s*\[\s*(\w+)\s*\]\s*\[\s*(\w+)\s*\]/g,
  /\bnew\s+\w+\s*\[\s*(\w+)\s*\]\s*\[\s*(\w+)\s*\]/g,
  /\[\s*\[\s*\w+\s*\]\s*\*\s*(\w+)\s+for\s+\w+\s+in\s+range\(\s*(\w+)\s*\)/g,
];

/** The side of the program's largest square array, if all of them have a set size. */
function arraySide(sources: ReadonlyMap<string, string>): number | undefined {
  const code = [...sources.values()].join("\n");
  const valueOf = (word: string): number => {
    if (/^\d+$/.test(word)) return Number(word);
    const isCapitals = /^[A-Z_]{2,}$/.test(word);
    const setting =
      `#\\s*define\\s+${word}\\s|\\b(?:const|constexpr|final)\\b[\\w ]* ${word}\\s*=` +
      (isCapitals ? `|^${word}\\s*=` : "");
    return Number(new RegExp(`(?:${setting})\\s*(\\d+)\\s*(?:;|$)`, "m").exec(code)?.[1]);
  };
  const sides = ARRAYS.flatMap((pattern) =>
    [...code.matchAll(pattern)].map(([, rows, columns]) =>
      Math.min(valueOf(rows), valueOf(columns))
    )
  );
  const side = Math.max(...sides);
  return side >= 3 ? side : undefined;
}

function fixedSize(side: number): Cause {
  const hint = {
    en: `The program prints a ${side}x${side} square whatever the input is. The size is fixed ` +
      "in the code: read N, and use it in every loop.",
    ko: `입력과 상관없이 항상 ${side}x${side} 크기로 출력합니다. 크기를 코드에 고정하지 말고, ` +
      "N을 입력받아 반복문에서 쓰세요.",
  };
  return { code: "fixed-size", hint };
}

function arrayTooSmall(order: number, side?: number): Cause {
  const hint = side === undefined
    ? {
      en: `Smaller squares work. Is the array too small for ${order}x${order} numbers?`,
      ko:
        `더 작은 마방진은 잘 만듭니다. 배열이 ${order}x${order}개의 수를 담기에 작지 않은지 확인하세요.`,
    }
    : {
      en: `The array is too small: it has room for ${side}x${side} numbers, and this square has ` +
        `${order}x${order}.`,
      ko:
        `배열이 너무 작습니다. 배열의 크기는 ${side}x${side}인데 이 마방진은 ${order}x${order}입니다.`,
    };
  return { code: "array-too-small", hint };
}

export function explainAttempts(
  orders: readonly number[],
  attempts: readonly Attempt[],
  sources: ReadonlyMap<string, string>,
): (Cause | undefined)[] {
  if (attempts.every(({ passed }) => passed)) return [];
  const printedSides = attempts.map(({ output, passed }, index) => {
    const grid = passed ? undefined : lastGrid(plainText(output), orders[index]);
    return passed
      ? orders[index]
      : grid && grid.length === grid[0].length
      ? grid.length
      : undefined;
  });
  const isFixed = orders.length > 1 && printedSides.every((side) => side === printedSides[0]);
  const side = arraySide(sources);
  const passedOrders = orders.filter((_, index) => attempts[index].passed);
  const hasOwnMethod = attempts.some(({ cause }) => cause?.code === "other-method");

  return attempts.map(({ passed, cause, mayBeOutOfBounds, output }, index) => {
    const order = orders[index], printed = printedSides[index];
    if (passed) return undefined;
    if (isFixed && printed !== undefined && printed !== order) return fixedSize(printed);
    // Every magic square of order 3 is a mirror image of the classroom one, however it was made.
    if (order === 3 && cause?.code === "mirrored" && hasOwnMethod) {
      return attempts.find(({ cause }) => cause?.code === "other-method")!.cause;
    }
    // Rows that spill into each other look like a wrong step.
    if (cause && cause.code !== "wrong-step") return cause;
    const smallerWork = passedOrders.length > 0 && passedOrders.every((other) => other < order);
    const isRefusal = !mayBeOutOfBounds && printed === undefined && /\S\s*\n\s*$/.test(output);
    const allWithinPass = orders.every((other) => other >= side! || passedOrders.includes(other));
    if (side !== undefined && side < order && allWithinPass && !isRefusal) {
      return arrayTooSmall(order, side);
    }
    return smallerWork && mayBeOutOfBounds ? arrayTooSmall(order) : cause;
  });
}
