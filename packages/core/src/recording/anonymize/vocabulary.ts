/**
 * What may stay of the protocol's or one vendor's traffic: the words that the fold reads.
 * In a frame, each `{}` stands for a part that is anonymized by itself, and only the rest stays.
 */
export interface Vocabulary {
  /** Keys of objects, separated by white space. */
  readonly keys?: string;
  /** Whole values, such as methods, kinds and statuses, separated by white space. */
  readonly words?: string;
  /** Frames of a whole value, such as a title or a tool's name. */
  readonly names?: readonly string[];
  /** Frames of one line of any text. Each starts with words of its own. */
  readonly lines?: readonly string[];
  /** JSON text that has one of these keys keeps its structure. */
  readonly jsonWith?: string;
}

export function wordsIn(list: string | undefined): string[] {
  return list?.match(/\S+/g) ?? [];
}
