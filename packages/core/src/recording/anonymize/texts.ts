import type { Listing } from "./listing.js";

const ONE_WORD = /^\S{1,200}$/;

/** What the strings of one log become. */
export class Texts {
  removed = 0;
  readonly #given = new Map<string, string>();
  /** The configured MCP servers, by each way in which a tool's name may begin with one. */
  readonly #servers = new Map<string, string>();

  constructor(public listing: Listing) {}

  noteServer(name: string): void {
    this.#servers.set(name, name).set(name.replace(/[^\w-]/g, "_"), name);
  }

  placeholder(text: string): string {
    if (text === "") return text;
    this.removed++;
    const placeholder = this.#given.get(text) ?? `anon${this.#given.size + 1}`;
    this.#given.set(text, placeholder);
    return placeholder;
  }

  /** A value that may be a listed word, or a name in a frame. */
  name(text: string): string {
    if (ONE_WORD.test(text)) return this.#part(text);
    return (
      this.#framed(text) ??
      this.listing.asSyntax(text, this.#part) ??
      this.listing.asName(text, this.#part) ??
      this.placeholder(text)
    );
  }

  /** What a person or a model wrote, of which only framed lines stay. */
  prose(text: string): string {
    return this.#framed(text) ?? this.placeholder(text);
  }

  /** A placeholder between the text's own line breaks, since a frame may count only after a blank line. */
  paragraph(text: string): string {
    const start = /^(?:\r?\n){0,2}/.exec(text)?.[0].length ?? 0;
    const end = text.length - (/(?:\r?\n){0,2}$/.exec(text.slice(start).slice(-4))?.[0].length ?? 0);
    return text.slice(0, start) + this.placeholder(text.slice(start, end)) + text.slice(end);
  }

  countFrames(text: string): number {
    let count = 0;
    for (const [line] of text.matchAll(/[^\r\n]+/g))
      if (this.listing.asLine(line, String) !== undefined) count++;
    return count;
  }

  /** An id is hidden in the same way in a frame as by itself, so that the one still refers to the other. */
  readonly #part = (text: string): string => {
    if (this.listing.words.has(text)) return text;
    if (!ONE_WORD.test(text)) return this.placeholder(text);
    return this.#toolOfServer(text) ?? this.listing.asName(text, this.#part) ?? this.placeholder(text);
  };

  /** Some agents join the server and the tool with a sign that either may hold, so only the server's name splits them. */
  #toolOfServer(text: string): string | undefined {
    if (this.#servers.size === 0 || this.#servers.has(text)) return undefined;
    for (const { 0: sign, index } of [...text.matchAll(/__|[_-]/g)].reverse()) {
      const server = this.#servers.get(text.slice(0, index));
      if (server !== undefined)
        return this.#part(server) + sign + this.#part(text.slice(index + sign.length));
    }
    return undefined;
  }

  /** Keeps the lines that fit a frame, and makes one placeholder of each run of others. */
  #framed(text: string): string | undefined {
    let output = "";
    let kept = 0;
    for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
      const framed = this.listing.asLine(line, this.#part);
      if (framed === undefined) continue;
      output += this.paragraph(text.slice(kept, index)) + framed;
      kept = index + line.length;
    }
    return kept === 0 ? undefined : output + this.paragraph(text.slice(kept));
  }
}
