import type { AcpEvent } from "../../model/events.js";
import { isObject } from "../../model/json.js";
import { findMessages, type Found } from "./find.js";
import type { Frame } from "./frames.js";
import { LineSplitter } from "./lines.js";
import { methodOfResult, senderOf } from "./methods.js";
import type { Problem } from "./problem.js";
import { Scanner, scanText, type LogRecord } from "./scanner.js";
import { Senders } from "./senders.js";
import { Updates } from "./updates.js";

/** What a log holds. `lines[n]` is the line on which `events[n]` starts. */
export interface Recording {
  readonly events: AcpEvent[];
  readonly lines: number[];
  readonly problems: Problem[];
}

/** How a log is read. */
export interface ReadOptions {
  /** Rewrites each JSON record before it is searched for ACP. Return `undefined` to skip the record. */
  readonly map?: ((record: unknown) => unknown) | undefined;
  /** A longer line or record is skipped, and is a problem. Default 32 MiB. */
  readonly maxLineBytes?: number | undefined;
}

/** Reads a log piece by piece. Each call returns only what it completed. */
export interface RecordingReader {
  /** The text may be cut anywhere. */
  push(text: string): Recording;
  end(): Recording;
}

const MAX_LINE_BYTES = 32 * 1024 * 1024;
/** How many JSON-RPC messages may wait for a sign that their log is ACP. */
const MAX_WAITING = 1000;
const MENTIONS_SESSION = /sessionUpdate|"session\//;

/** Reads a recording, or another tool's log of ACP traffic. What cannot be read becomes a problem. */
export function readRecording(text: string, options?: ReadOptions): Recording {
  const reader = createRecordingReader(options);
  const [body, rest] = [reader.push(text), reader.end()];
  return {
    events: body.events.concat(rest.events),
    lines: body.lines.concat(rest.lines),
    problems: body.problems.concat(rest.problems),
  };
}

/** The streaming form of `readRecording`. It holds one record at a time. */
export function createRecordingReader({
  map,
  maxLineBytes = MAX_LINE_BYTES,
}: ReadOptions = {}): RecordingReader {
  let output: Recording = { events: [], lines: [], problems: [] };
  let isAcp = false;
  let mentionsAcp = false;
  const senders = new Senders();
  const updates = new Updates();
  let hasProblems = false;
  const report = (problem: Problem): void => {
    hasProblems = true;
    output.problems.push(problem);
  };
  const scanner = new Scanner({ record: readRecord, problem: report }, maxLineBytes);
  const splitter = new LineSplitter(maxLineBytes, (text, line) => {
    mentionsAcp ||= !isAcp && text !== null && MENTIONS_SESSION.test(text);
    scanner.push(text ?? "", line);
    if (text !== null) return;
    report({
      line,
      severity: "error",
      message: `Skipped a line longer than the limit of ${maxLineBytes} bytes.`,
    });
  });

  function readRecord(record: LogRecord): void {
    const fail = (message: string): void => report({ line: record.line, severity: "error", message });
    let value = record.value;
    try {
      if (map) value = map(value);
    } catch (error) {
      return fail(`map threw on this record: ${String(error)}`);
    }
    const found = findMessages(value, record.prefix, fail);
    const lines = found.length > 1 ? linesWithin(record) : [];
    found.forEach((item, index) => add(item, (lines.length === found.length && lines[index]) || record.line));
  }

  function add(found: Found, line: number): void {
    isAcp ||= found.event ? typeof found.event.message === "object" : showsAcp(found.frame);
    const event = found.event ?? toEvent(found, line);
    if (!event || (!isAcp && output.events.length === MAX_WAITING)) return;
    output.events.push(event);
    output.lines.push(line);
  }

  function toEvent({ frame, context }: Extract<Found, { frame: Frame }>, line: number): AcpEvent | undefined {
    const warn = (message: string): void => report({ line, severity: "warning", message });
    const placed = updates.place(frame, context, warn);
    if (!placed) return undefined;
    const { from, message, doubt } = senders.attribute(placed, context);
    if (doubt !== undefined) warn(doubt);
    return context.at === undefined ? { from, message } : { from, message, at: context.at };
  }

  function take(): Recording {
    const empty = { events: [], lines: [], problems: [] };
    const taken = isAcp ? output : { ...empty, problems: output.problems };
    output = isAcp ? empty : { ...output, problems: [] };
    return taken;
  }

  return {
    push(text) {
      splitter.push(text);
      return take();
    },
    end() {
      splitter.end();
      scanner.end();
      // Where the traffic is there and broken, its problems have named the cause.
      if (!isAcp && !(mentionsAcp && hasProblems)) {
        const detail = output.events.length > 0 ? ": this is JSON-RPC, but none of its methods is ACP's" : "";
        report({ line: 1, severity: "error", message: `No ACP traffic was found${detail}.` });
      }
      return take();
    },
  };
}

/** Other protocols are JSON-RPC too, so a message alone does not show that a log is ACP. */
function showsAcp({ message: { method, result }, answers }: Frame): boolean {
  if (typeof method === "string") return senderOf(method) !== undefined;
  if (isObject(result) && typeof result.protocolVersion === "number") return true;
  return senderOf(answers ?? methodOfResult(result)) !== undefined;
}

/** The line of each message in a record that lists many, such as `{ "events": [ … ] }`. */
function linesWithin({ source, line }: LogRecord): number[] {
  const lines: number[] = [];
  const ignore = (): void => {};
  const record = (part: LogRecord): void =>
    findMessages(part.value, "", ignore).forEach(() => lines.push(part.line));
  if (source.includes("\n")) scanText(source.slice(1), line, { record, problem: ignore }, 1);
  return lines;
}
