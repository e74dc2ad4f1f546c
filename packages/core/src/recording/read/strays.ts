import { excerptOf, type Problem } from "./problem.js";

export const MENTIONS_ACP = /["'](?:jsonrpc|sessionUpdate)\\?["']|\b(?:jsonrpc|sessionUpdate): '/;
const OTHER_SYNTAX = /\b(?:jsonrpc|sessionUpdate)'?: ?'/;
const PIECE_OF_JSON = /^\{|["}\]]\}$|^"\w+"\s*:/;
const WORD = /[\p{L}\p{N}]/u;
/** What loggers and Markdown draw between records: rules, fences and arrows. */
const RULE = /^(?:[-=*]{3}|```)|>>>|<<<|-->|<--|[←→]/;
const ALARM = /^\W*(?:error|fatal|panic|warn|exception|traceback|killed)/i;

/** Tells damage from what a log has by design, in the text that stands outside its records. */
export class Strays {
  /** How many records stood alone, after a line of text, and after a prefix. */
  readonly #records = { bare: 0, headed: 0, prefixed: 0 };
  #hasHeader = false;
  /** Whether the text since the last record has been reported. */
  isReported = false;

  noteRecord(prefix: string): void {
    this.#records[prefix !== "" ? "prefixed" : this.#hasHeader ? "headed" : "bare"]++;
    this.#hasHeader = this.isReported = false;
  }

  /**
   * What is wrong with a line, if anything. `outside` is its text without its records, and `isTail` says that it
   * closes an object that it did not open.
   */
  judge(
    text: string,
    outside: string,
    isTail: boolean,
    isIndented: boolean,
  ): Omit<Problem, "line"> | undefined {
    // An indented line belongs to the one that was reported, as in a stack trace, and so does its closing brace.
    if (this.isReported && (isIndented || text === "}")) return undefined;
    const fault = this.#faultOf(outside, outside === text, isTail);
    this.isReported ||= fault !== undefined && outside === text;
    this.#hasHeader ||= fault === undefined && outside === text && WORD.test(text);
    return fault && { ...fault, text: excerptOf(text) };
  }

  #faultOf(text: string, isWholeLine: boolean, isTail: boolean): Omit<Problem, "line"> | undefined {
    const { bare, headed, prefixed } = this.#records;
    const error = (message: string): Omit<Problem, "line"> => ({ severity: "error", message });
    // A file that is no text at all is worth one problem, and not one for each of its lines.
    if (bare + headed + prefixed === 0 && this.isReported && !MENTIONS_ACP.test(text)) return undefined;
    if (text.includes("\0"))
      return error("This line has NUL bytes, as after a crash, or in UTF-16 without a byte order mark.");
    if (OTHER_SYNTAX.test(text))
      return error("This record is in a programming language's syntax. Log it as JSON.");
    // Where records have headers or prefixes, the log has more to say than its traffic.
    const expectsJson = bare > 0 && bare >= headed + prefixed;
    if (isTail && (expectsJson || !isWholeLine || text.includes('"')))
      return error("This is the end of a record whose start is missing.");
    if (MENTIONS_ACP.test(text) || (isWholeLine && PIECE_OF_JSON.test(text)))
      return error("This looks like a record, or a piece of one, but it is not valid JSON.");
    const isOutOfPlace = expectsJson
      ? WORD.test(text) && !RULE.test(text)
      : prefixed === 0 && ALARM.test(text);
    return isWholeLine && (isOutOfPlace || text.startsWith("\uFFFD"))
      ? { severity: "warning", message: "Skipped text that is not JSON." }
      : undefined;
  }
}

export function hasWords(text: string): boolean {
  return WORD.test(text);
}
