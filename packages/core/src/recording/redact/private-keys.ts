import { REDACTED, type Span } from "./span.js";

const BEGIN = /-----BEGIN [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g;
// A gap holds the key's headers, or what a tool puts between lines: numbers, a diff's signs, quotes.
const FIRST_LINE = /(?:(?!-----END)[^]){0,120}?[A-Za-z\d+/=]{20}[A-Za-z\d+/=]*/y;
const NEXT_LINE = /(?:(?!-----END)[^]){0,60}?[A-Za-z\d+/=]{20}[A-Za-z\d+/=]*/y;
const LAST_LINE = /[^]{0,120}?(?=-----END)/y;

/** The body of each PEM key. It follows the lines of base64, since a key is often shown without its end. */
export function findPrivateKeys(text: string): Span[] {
  const spans: Span[] = [];
  BEGIN.lastIndex = 0;
  while (BEGIN.test(text)) {
    const start = BEGIN.lastIndex;
    let end = start;
    const take = (line: RegExp): boolean => {
      line.lastIndex = end;
      if (!line.test(text)) return false;
      end = line.lastIndex;
      return true;
    };
    if (take(FIRST_LINE)) while (take(NEXT_LINE));
    take(LAST_LINE);
    // Code that handles keys has the two marks with no key between them.
    if (/[A-Za-z\d+/]{10}/.test(text.slice(start, end))) spans.push({ start, end, mark: REDACTED });
    BEGIN.lastIndex = end;
  }
  return spans;
}
