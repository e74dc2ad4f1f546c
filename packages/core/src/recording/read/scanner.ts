import { parseExactly } from "../exact-json.js";
import { excerptOf, type Report } from "./problem.js";
import { hasWords, MENTIONS_ACP, Strays } from "./strays.js";

/** One JSON value of a log. */
export interface LogRecord {
  readonly value: unknown;
  readonly line: number;
  /** The text before it on its first line. */
  readonly prefix: string;
  readonly source: string;
}

export interface ScannerSink {
  readonly record: (record: LogRecord) => void;
  readonly problem: Report;
  /** A line with words and no record, which is no problem: a header, a comment or a log's own chatter. */
  readonly text?: (line: number) => void;
}

/** An object whose closing brace has not come yet. */
interface OpenRecord {
  readonly line: number;
  readonly prefix: string;
  readonly indent: number;
  readonly lines: string[];
  size: number;
  /** How many objects and lists are open, this one included. */
  objects: number;
  lists: number;
  awaitsItem: boolean;
}

// A record is an object, or a string that holds one. The value of a key is the inside of some other
// record, and never starts one. Brackets and commas around records are passed over like any prefix,
// which is how an array of any length streams.
const RECORD_START = /\{(?<!\w"(?:\s*:\s*)?\{)(?=\s*(?:"|$))|"(?<!\\"|"\s*:\s*")[^"\\{]*\{\s*\\"/g;
const COMMENT = /^(?:#(?!\d)|\/\/)/;
// oxlint-disable-next-line no-control-regex -- A raw escape is never JSON, so it can only be a colour.
const COLOUR = /\u001b\[[\d;]*m/g;
/** What follows the margin in an indented value. A line with a whole record starts otherwise. */
const INDENTED_PART = /^(?:\}|\s+(?!\s|\{\s*[\\"]))/;
/** How many broken records, one inside another, are searched for whole ones. It keeps the work linear. */
const SALVAGE_LEVELS = 3;

/** Finds the JSON records in lines of text, whether each takes one line or many. */
export class Scanner {
  readonly #sink: ScannerSink;
  readonly #maxSize: number;
  readonly #level: number;
  #open: OpenRecord | undefined;
  readonly #strays = new Strays();
  /** The line at hand: its text outside any record, its records, and how many braces that text has left open. */
  #outside = "";
  #found: LogRecord[] = [];
  #braces = 0;
  #isTail = false;

  constructor(sink: ScannerSink, maxSize = Infinity, level = 0) {
    this.#sink = sink;
    this.#maxSize = maxSize;
    this.#level = level;
  }

  push(raw: string, line: number): void {
    const plain = raw.includes("\u001b") ? raw.replace(COLOUR, "") : raw;
    const trimmed = plain.trim();
    const text = withoutMargin(trimmed, this.#open?.prefix);
    if (text === "" || COMMENT.test(text)) {
      if (this.#open) this.#extend(this.#open, "");
      else if (text !== "") this.#sink.text?.(line);
      return;
    }
    const indent = plain.length - plain.trimStart().length;
    const hadMargin = text !== trimmed;
    if (this.#open && !hadMargin && !continues(this.#open, text, indent))
      this.#abandon("error", "is cut off");
    if (!this.#open && text.startsWith("{") && text.endsWith("}")) {
      if (this.#emit(text, line, "") === undefined) return this.#handOn();
    }
    let position = 0;
    while (position < text.length) {
      position = this.#open
        ? this.#advance(this.#open, text, position)
        : this.#seek(text, position, line, indent);
    }
    this.#endLine(text, line, indent);
  }

  end(): void {
    this.#abandon("warning", "is cut off by the end of the file");
  }

  /** Passes over text up to the next record, and returns where to go on. */
  #seek(text: string, from: number, line: number, indent: number): number {
    RECORD_START.lastIndex = from;
    const start = RECORD_START.exec(text)?.index ?? text.length;
    const prefix = text.slice(from, start);
    this.#passOver(prefix);
    if (text[start] === "{") {
      this.#open = { line, prefix, indent, lines: [], size: 0, objects: 0, lists: 0, awaitsItem: false };
    } else if (text[start] === '"') {
      const end = endOfString(text, start);
      const quoted = text.slice(start, end);
      if (this.#emit(quoted, line, prefix) !== undefined) {
        const message = "This quoted record is not a JSON string.";
        this.#sink.problem({ line, severity: "error", message, text: excerptOf(quoted) });
      }
      return end;
    }
    return start;
  }

  /** Reads on in the open record, up to its closing brace or the end of the line. */
  #advance(open: OpenRecord, text: string, from: number): number {
    let position = from;
    do {
      const char = text[position];
      if (char === "{") open.objects++;
      else if (char === "}") open.objects--;
      else if (char === "[") open.lists++;
      else if (char === "]") open.lists--;
      position = char === '"' ? endOfString(text, position) : position + 1;
    } while (open.objects > 0 && position < text.length);
    open.awaitsItem = open.lists > 0 && (text.endsWith("[") || text.endsWith(","));
    this.#extend(open, text.slice(from, position));
    if (this.#open && open.objects === 0) {
      const failure = this.#emit(open.lines.join("\n"), open.line, open.prefix);
      if (failure !== undefined) this.#abandon("error", `is not valid JSON (${failure})`);
      this.#open = undefined;
    }
    return position;
  }

  #extend(open: OpenRecord, text: string): void {
    open.size += text.length + Math.sign(open.lines.length);
    open.lines.push(text);
    if (open.size > this.#maxSize) this.#abandon("error", `is longer than ${this.#maxSize} bytes`);
  }

  /** Takes a record, or returns why it is not JSON. */
  #emit(source: string, line: number, prefix: string): string | undefined {
    let value: unknown;
    try {
      value = parseExactly(source);
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
    this.#found.push({ value, line, prefix, source });
    return undefined;
  }

  /** Gives up the open record, and keeps the whole records that it lists or ran into. */
  #abandon(severity: "error" | "warning", reason: string): void {
    if (!this.#open) return;
    const { line, prefix, lines } = this.#open;
    const source = lines.join("\n");
    this.#open = undefined;
    this.#handOn();
    // A stack trace, or an object that some logger printed in its own syntax, is not a broken record.
    const claimsToBeJson = this.#level === 0 && (prefix === "" || /^\{\s*(?:"|$)/.test(source));
    if (claimsToBeJson || MENTIONS_ACP.test(source)) {
      const message = `The record that starts here ${reason}.`;
      this.#sink.problem({ line, severity, message, text: excerptOf(source) });
      this.#strays.isReported = true;
    } else this.#sink.text?.(line);
    if (this.#level === SALVAGE_LEVELS) return;
    const problem: Report = (inner) => {
      if (inner.line !== line) this.#sink.problem({ ...inner, severity });
    };
    scanText(source.slice(1), line, { record: this.#sink.record, problem }, this.#level + 1);
  }

  /** A closing brace that nothing opened shows that the records before it were the inside of another. */
  #passOver(text: string): void {
    this.#outside += text;
    if (this.#level > 0) return;
    for (const [brace] of text.matchAll(/[{}]/g)) {
      if (brace === "{") this.#braces++;
      else if (this.#braces > 0) this.#braces--;
      else {
        this.#isTail = true;
        this.#handOn((record) => record.source.includes("jsonrpc"));
      }
    }
  }

  #handOn(isWhole: (record: LogRecord) => boolean = () => true): void {
    for (const record of this.#found.splice(0).filter(isWhole)) {
      this.#strays.noteRecord(record.prefix);
      this.#sink.record(record);
    }
  }

  /** Reports the text outside any record, unless it is a header, a prefix or a log's own chatter. */
  #endLine(text: string, line: number, indent: number): void {
    const outside = this.#outside;
    if (this.#level === 0 && outside !== "") {
      const fault = this.#strays.judge(text, outside, this.#isTail, indent > 0);
      if (fault) this.#sink.problem({ line, ...fault });
      else if (outside === text && hasWords(text)) this.#sink.text?.(line);
    }
    this.#handOn();
    this.#outside = "";
    this.#braces = 0;
    this.#isTail = false;
  }
}

/** Scans a whole text that begins at `line`. Above level 0, it is the inside of a record. */
export function scanText(text: string, line: number, sink: ScannerSink, level = 0): void {
  const scanner = new Scanner(sink, Infinity, level);
  text.split("\n").forEach((part, index) => scanner.push(part, line + index));
  scanner.end();
}

/** A line without the open record's prefix if a logger repeats that on each of its lines. */
function withoutMargin(text: string, prefix = ""): string {
  const rest = text.slice(prefix.length);
  if (prefix === "" || !INDENTED_PART.test(rest)) return text;
  const [margin, expected] = [text.slice(0, prefix.length), prefix].map((part) => part.replace(/\d/g, "0"));
  return margin === expected ? rest.trim() : text;
}

/** Whether a line belongs to the open record. If not, that record was torn, and must not swallow the next. */
function continues(open: OpenRecord, text: string, indent: number): boolean {
  if (indent > open.indent || /^["}\],]/.test(text)) return true;
  return open.awaitsItem && /^(?:[{[]|(?:[-+.\deE]+|true|false|null),?$)/.test(text);
}

/** The position after the string that starts at `start`, or the end of the text if it never closes. */
function endOfString(text: string, start: number): number {
  for (let position = start + 1; position < text.length; position++) {
    if (text[position] === '"') return position + 1;
    if (text[position] === "\\") position++;
  }
  return text.length;
}
