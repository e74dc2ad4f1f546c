const HOLE = /(\{(?:word|number|list)?\})/;
const FITS = new Map([
  ["{word}", /^\S{1,200}$/],
  ["{number}", /^\d{1,4}$/],
]);

/** Fixed words around parts that vary, written as `Task {word} ended: {}`. */
export class Frame {
  readonly #first: string;
  /** Each hole, with the fixed words after it. */
  readonly #holes: { readonly hole: string; readonly words: string }[] = [];

  constructor(template: string) {
    const [first = "", ...rest] = template.split(HOLE);
    this.#first = first;
    for (let at = 0; at < rest.length; at += 2)
      this.#holes.push({ hole: rest[at] ?? "", words: rest[at + 1] ?? "" });
  }

  /** Whether more text could make a line that fits. */
  mayBegin(line: string): boolean {
    return (
      line !== "" && this.#first !== "" && (line.startsWith(this.#first) || this.#first.startsWith(line))
    );
  }

  /** The text with each part but a number hidden, if it fits. Free text is as long as it can be, and any other part as short. */
  rewrite(text: string, hide: (part: string) => string): string | undefined {
    if (!text.startsWith(this.#first) || !text.endsWith(this.#holes.at(-1)?.words ?? "")) return undefined;
    const parts: string[] = [];
    let start = this.#first.length;
    for (const [index, { hole, words }] of this.#holes.entries()) {
      const isLast = index === this.#holes.length - 1;
      const next = hole === "{}" ? text.lastIndexOf(words) : text.indexOf(words, start + 1);
      const end = isLast ? text.length - words.length : next;
      if (end <= start || FITS.get(hole)?.test(text.slice(start, end)) === false) return undefined;
      parts.push(text.slice(start, end));
      start = end + words.length;
    }
    if (start !== text.length) return undefined;
    const filled = this.#holes.map(({ hole, words }, index) => {
      const part = parts[index] ?? "";
      if (hole === "{list}") return part.split(", ").map(hide).join(", ") + words;
      return (hole === "{number}" ? part : hide(part)) + words;
    });
    return this.#first + filled.join("");
  }
}
