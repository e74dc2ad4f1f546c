/** Something in a log that could not be read, or was read by a guess. Lines count from 1. */
export interface Problem {
  readonly line: number;
  /** An `error` is a record that was lost. A guess, stray text or a torn end is a `warning`. */
  readonly severity: "error" | "warning";
  readonly message: string;
  /** The start of what could not be read, as it is in the log. A guess has none. */
  readonly text?: string;
}

export type Report = (problem: Problem) => void;

const EXCERPT_CHARS = 200;

/** It ends between words if it can, since half a secret would not be recognised as one. */
export function excerptOf(whole: string): string {
  const text = whole.includes("\0") ? whole.replace(/(\0{16})\0+/g, "$1…") : whole;
  if (text.length <= EXCERPT_CHARS) return text;
  // A slice would keep the whole line in memory.
  const start = Array.from(text.slice(0, EXCERPT_CHARS)).join("");
  return `${/^.*[\s"',:]/s.exec(start)?.[0] ?? start}…`;
}
