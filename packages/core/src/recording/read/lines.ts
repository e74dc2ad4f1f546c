import { excerptOf } from "./problem.js";

type OnLine = (text: string, line: number, fits: boolean) => void;

// "\r\r\n" is what a CRLF becomes when Windows translates it a second time.
const LINE_BREAK = /\r{0,2}\n|\r/;
const MAX_UTF8_BYTES_PER_UNIT = 3;

/** Cuts text that arrives in pieces into numbered lines. Of a line past the limit, only the start is given. */
export class LineSplitter {
  readonly #maxBytes: number;
  readonly #onLine: OnLine;
  #line = 1;
  #partial = "";
  #isTooLong = false;
  /** Carriage returns at the end of a piece, which the next piece may turn into one line break. */
  #returns = "";

  constructor(maxBytes: number, onLine: OnLine) {
    this.#maxBytes = maxBytes;
    this.#onLine = onLine;
  }

  push(piece: string): void {
    const text = this.#returns + piece;
    this.#returns = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
    const parts = text.slice(0, text.length - this.#returns.length).split(LINE_BREAK);
    parts.forEach((part, index) => {
      if (index > 0) this.#endLine();
      if (this.#isTooLong) return;
      this.#partial += part;
      this.#isTooLong = this.#partial.length > this.#maxBytes;
      if (this.#isTooLong) this.#partial = excerptOf(this.#partial.slice(0, this.#maxBytes));
    });
  }

  end(): void {
    // A file may be padded to a size.
    if (/[^\0]/.test(this.#partial)) this.#endLine();
  }

  #endLine(): void {
    const text = this.#partial;
    const fits = !this.#isTooLong && this.#fits(text);
    this.#partial = "";
    this.#isTooLong = false;
    this.#onLine(text, this.#line++, fits);
  }

  #fits(text: string): boolean {
    if (text.length * MAX_UTF8_BYTES_PER_UNIT <= this.#maxBytes) return true;
    return new TextEncoder().encode(text).length <= this.#maxBytes;
  }
}
