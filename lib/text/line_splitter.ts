const LONGEST_LINE = 1 << 16;

/** Cuts a stream into lines at LF, CR LF or a bare CR, dropping blank ones and cutting long ones. */
export class LineCutter {
  #rest = "";

  cut(text: string): string[] {
    const lines = (this.#rest + text).split(/[\r\n]/);
    this.#rest = lines.pop()!.slice(0, LONGEST_LINE);
    return lines.filter((line) => line.trim() !== "");
  }
}
