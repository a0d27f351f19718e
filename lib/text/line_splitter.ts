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

/** Decodes UTF-8 that comes in many small pieces. */
export class PipeDecoder {
  readonly #decoder = new TextDecoder();

  decode(bytes: Uint8Array): string {
    // Streaming is slower, and is needed only where a piece may end inside a character.
    const mayBeCut = bytes[bytes.length - 1] > 0x7f;
    return mayBeCut ? this.#decoder.decode(bytes, { stream: true }) : this.#decoder.decode(bytes);
  }
}
