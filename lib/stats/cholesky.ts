/** A symmetric positive definite matrix, factored once to solve many systems. */
export class Cholesky {
  readonly #rows: readonly Float64Array[];

  /** Reads the lower triangle of `rows`, and overwrites it. */
  constructor(rows: readonly Float64Array[]) {
    this.#rows = rows;
    rows.forEach((row, i) => {
      for (let j = 0; j <= i; j++) {
        const rest = row[j] - dot(row, rows[j], j);
        row[j] = j < i ? rest / rows[j][j] : Math.sqrt(rest);
      }
    });
  }

  solve(vector: Float64Array): Float64Array {
    const result = this.#forward(vector);
    for (let i = result.length - 1; i >= 0; i--) {
      const row = this.#rows[i];
      result[i] /= row[i];
      for (let j = 0; j < i; j++) result[j] -= row[j] * result[i];
    }
    return result;
  }

  /** `vector · inverse · vector`: a contrast's variance, if the matrix is Fisher information. */
  inverseForm(vector: Float64Array): number {
    const half = this.#forward(vector);
    return dot(half, half);
  }

  #forward(vector: Float64Array): Float64Array {
    const result = new Float64Array(vector.length);
    this.#rows.forEach((row, i) => result[i] = (vector[i] - dot(row, result, i)) / row[i]);
    return result;
  }
}

export function dot(a: Float64Array, b: Float64Array, length = a.length): number {
  let sum = 0;
  for (let i = 0; i < length; i++) sum += a[i] * b[i];
  return sum;
}
