/** Fixed words around parts that vary, written as `Task {} ended: {}`. */
export class Frame {
  readonly #words: readonly string[];

  constructor(template: string) {
    this.#words = template.split("{}");
  }

  /** Whether more text could make a line that fits. */
  mayBegin(line: string): boolean {
    const [first = ""] = this.#words;
    return line !== "" && (line.startsWith(first) || first.startsWith(line));
  }

  /** The text with each part rewritten, if it fits. A part ends where the next words first stand. */
  rewrite(text: string, rewritePart: (part: string) => string): string | undefined {
    const [first = "", ...others] = this.#words;
    const last = others.at(-1);
    if (last === undefined) return text === first ? text : undefined;
    if (!text.startsWith(first) || !text.endsWith(last)) return undefined;
    const parts: string[] = [];
    let start = first.length;
    for (const [index, words] of others.entries()) {
      const end = index === others.length - 1 ? text.length - last.length : text.indexOf(words, start + 1);
      if (end <= start) return undefined;
      parts.push(text.slice(start, end));
      start = end + words.length;
    }
    return first + parts.map((part, index) => rewritePart(part) + others[index]).join("");
  }
}
