/** Something in a log that could not be read, or was read by a guess. Lines count from 1. */
export interface Problem {
  readonly line: number;
  /** An `error` is a record that was lost. A guess, stray text or a torn end is a `warning`. */
  readonly severity: "error" | "warning";
  readonly message: string;
}

export type Report = (problem: Problem) => void;
