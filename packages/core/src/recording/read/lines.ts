// "\r\r\n" is what a CRLF becomes when Windows translates it a second time.
const LINE_BREAK = /\r{0,2}\n|\r/;
const MAX_UTF8_BYTES_PER_UNIT = 3;

/** Cuts text that arrives in pieces into numbered lines. A line past the limit is given as `null`. */
export class LineSplitter {
  readonly #maxBytes: number;
  readonly #onLine: (text: string | null, line: number) => void;
  #line = 1;
  #partial: string | null = "";
  /** Carriage returns at the end of a piece, which the next piece may turn into one line break. */
  #returns = "";

  constructor(maxBytes: number, onLine: (text: string | null, line: number) => void) {
    this.#maxBytes = maxBytes;
    this.#onLine = onLine;
  }

  push(piece: string): void {
    const text = this.#returns + piece;
    this.#returns = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
    const parts = text.slice(0, text.length - this.#returns.length).split(LINE_BREAK);
    parts.forEach((part, index) => {
      if (index > 0) this.#endLine();
      if (this.#partial === null) return;
      this.#partial = this.#partial.length + part.length > this.#maxBytes ? null : this.#partial + part;
    });
  }

  end(): void {
    this.#endLine();
  }

  #endLine(): void {
    const text = this.#partial;
    this.#partial = "";
    this.#onLine(text !== null && this.#fits(text) ? text : null, this.#line++);
  }

  #fits(text: string): boolean {
    if (text.length * MAX_UTF8_BYTES_PER_UNIT <= this.#maxBytes) return true;
    return new TextEncoder().encode(text).length <= this.#maxBytes;
  }
}
