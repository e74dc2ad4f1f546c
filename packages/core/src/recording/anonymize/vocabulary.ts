/**
 * What may stay of the protocol's or one vendor's traffic: the words that the fold reads.
 * In a frame, `{}` is any text, `{word}` one without spaces, `{list}` several with commas between them,
 * and `{number}` up to four digits. Only a number and the fixed words stay.
 */
export interface Vocabulary {
  /** Keys of objects, separated by white space. */
  readonly keys?: string;
  /** Whole values, such as methods, kinds and statuses, separated by white space. */
  readonly words?: string;
  /** Where a number stays although its key is one of the protocol's, as the ends of paths: `cost.amount`. */
  readonly numbers?: string;
  /** Frames of a whole value, such as a title, an id or a tool's name. */
  readonly names?: readonly string[];
  /** Frames of one line of any text. */
  readonly lines?: readonly string[];
  /** JSON text that has one of these keys keeps its structure. */
  readonly jsonWith?: string;
  /** For a syntax that frames cannot describe. All that it keeps must be in `words`; `hide` takes the rest. */
  readonly rewrite?: (text: string, hide: (part: string) => string) => string | undefined;
}

export function wordsIn(list: string | undefined): string[] {
  return list?.match(/\S+/g) ?? [];
}
