import { Frame } from "./frame.js";
import { wordsIn, type Vocabulary } from "./vocabulary.js";

type Hide = (part: string) => string;

/** Several vocabularies as one. Where two frames fit a text, the first wins. */
export class Listing {
  readonly keys: ReadonlySet<string>;
  readonly words: ReadonlySet<string>;
  readonly #jsonMarks: readonly string[];
  readonly #names: readonly Frame[];
  readonly #lines: readonly Frame[];
  readonly #syntaxes: readonly Vocabulary[];

  constructor(vocabularies: readonly Vocabulary[]) {
    this.keys = new Set(vocabularies.flatMap(({ keys }) => wordsIn(keys)));
    this.words = new Set(vocabularies.flatMap(({ words }) => wordsIn(words)));
    this.#jsonMarks = vocabularies.flatMap(({ jsonWith }) => wordsIn(jsonWith)).map((key) => `"${key}"`);
    this.#names = vocabularies.flatMap(({ names = [] }) => names).map((name) => new Frame(name));
    this.#lines = vocabularies.flatMap(({ lines = [] }) => lines).map((line) => new Frame(line));
    this.#syntaxes = vocabularies.filter(({ rewrite }) => rewrite);
  }

  /** Whether a method or a kind stays whole. */
  has(name: string): boolean {
    return this.words.has(name) || this.asName(name, (part) => (this.words.has(part) ? part : "")) === name;
  }

  marksJson(text: string): boolean {
    return /^\s*[[{`]/.test(text) && this.#jsonMarks.some((mark) => text.includes(mark));
  }

  /** Whether a line fits no frame yet, and could with more text. */
  isOpenLine(line: string): boolean {
    return this.#lines.some((frame) => frame.mayBegin(line)) && this.asLine(line, String) === undefined;
  }

  asName(text: string, hide: Hide): string | undefined {
    return firstFit(this.#names, text, hide);
  }

  asLine(line: string, hide: Hide): string | undefined {
    return firstFit(this.#lines, line.trimEnd(), hide);
  }

  asSyntax(text: string, hide: Hide): string | undefined {
    return firstFit(this.#syntaxes, text, hide);
  }
}

function firstFit(
  forms: readonly Pick<Vocabulary, "rewrite">[],
  text: string,
  hide: Hide,
): string | undefined {
  for (const form of forms) {
    const rewritten = form.rewrite?.(text, hide);
    if (rewritten !== undefined) return rewritten;
  }
  return undefined;
}
