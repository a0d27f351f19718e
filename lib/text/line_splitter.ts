const MAX_LINE_LENGTH = 1 << 16;

/** Cuts a stream into lines at LF, CR LF or a bare CR, dropping blank ones and cutting long ones. */
export class LineSplitter {
  #rest = "";

  cut(text: string): string[] {
    const lines = (this.#rest + text).split(/[\r\n]/);
    this.#rest = lines.pop()!.slice(0, MAX_LINE_LENGTH);
    return lines.filter((line) => line.trim() !== "");
  }
}
