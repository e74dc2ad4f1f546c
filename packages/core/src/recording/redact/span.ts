export const REDACTED = "[redacted]";
/** Brackets would make a URL invalid. */
export const REDACTED_IN_URL = "redacted";

/** Where a secret stands in a text, and what takes its place. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly mark: string;
}
