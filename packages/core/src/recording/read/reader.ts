import type { AcpEvent } from "../../model/events.js";
import { checkOptionNames } from "../../state/settings.js";
import { isObject } from "../../model/json.js";
import { createCopyFinder, fromPython, LISP_MESSAGE, LISP_PROBLEM } from "./editors.js";
import { findMessages, type Found } from "./find.js";
import type { Frame } from "./frames.js";
import { Hops, type Sighting } from "./hops.js";
import { LineSplitter } from "./lines.js";
import { methodOfResult, senderOf } from "./methods.js";
import { linesWithin } from "./parts.js";
import { excerptOf, type Problem } from "./problem.js";
import { Scanner, type LogRecord } from "./scanner.js";
import { Senders } from "./senders.js";
import { Tally, tellsOfSession, type Skipped } from "./skipped.js";
import { Updates } from "./updates.js";

/** What a log holds. `lines[n]` is the line on which `events[n]` starts. */
export interface Recording {
  readonly events: AcpEvent[];
  readonly lines: number[];
  readonly problems: Problem[];
  /** What else the log holds, by kind. Absent if there is nothing, and a reader gives it only at its `end`. */
  readonly skipped?: Skipped[];
}

/** How a log is read. */
export interface ReadOptions {
  /** Rewrites each JSON record before it is searched for ACP. Return `undefined` to skip the record. */
  readonly map?: ((record: unknown) => unknown) | undefined;
  /** A longer line or record is skipped, and is a problem. Default 32 MiB and 64 bytes. */
  readonly maxLineBytes?: number | undefined;
}

/** Reads a log piece by piece. Each call returns only what it completed. */
export interface RecordingReader {
  /** The text may be cut anywhere. */
  push(text: string): Recording;
  /** Gives what was held back. If that is no event or problem, and the last line had ended, the log may go on. */
  end(): Recording;
}

interface Entry extends Sighting {
  readonly found: Found;
  readonly line: number;
}

/** The longest message that ACP's SDK accepts, and room for a recording's `at` and `from` around it. */
const MAX_LINE_BYTES = 32 * 1024 * 1024 + 64;
/** How many JSON-RPC messages may wait for a sign that their log is ACP. */
const MAX_WAITING = 1000;
const MENTIONS_SESSION = /sessionUpdate|"session\//;
const REPEAT_WARNING = "This log repeats updates without their envelope. The repeats were skipped.";
const PROXY_WARNING =
  "This is a proxy's log, with each message once for each hop. Only the client's hop was read.";

/** Reads a recording, or another tool's log of ACP traffic. What cannot be read becomes a problem. */
export function readRecording(text: string, options?: ReadOptions): Recording {
  const reader = createRecordingReader(options);
  const [body, rest] = [reader.push(text), reader.end()];
  return {
    ...rest,
    events: body.events.concat(rest.events),
    lines: body.lines.concat(rest.lines),
    problems: body.problems.concat(rest.problems),
  };
}

/** The streaming form of `readRecording`. It holds one record at a time, after the opening of a proxy's log. */
export function createRecordingReader(options: ReadOptions = {}): RecordingReader {
  checkOptionNames(options, ["map", "maxLineBytes"]);
  const { map, maxLineBytes = MAX_LINE_BYTES } = options;
  let output: Recording = { events: [], lines: [], problems: [] };
  let isAcp = false;
  let mentionsAcp = false;
  let hasWire = false;
  let lispLine: number | undefined;
  const tally = new Tally();
  const hops = new Hops<Entry>({
    keep: add,
    skip: ({ line }) => skip("a message on another hop", line, PROXY_WARNING),
  });
  const senders = new Senders();
  const updates = new Updates();
  let hasProblems = false;
  const report = (problem: Problem): void => {
    hasProblems = true;
    output.problems.push(problem);
  };
  const scanner = new Scanner(
    { record: readRecord, problem: report, text: (line) => skip("a line of text", line) },
    maxLineBytes,
  );
  const isCopy = createCopyFinder();
  const splitter = new LineSplitter(maxLineBytes, (text, line, fits) => {
    mentionsAcp ||= !isAcp && MENTIONS_SESSION.test(text);
    if (!isAcp && LISP_MESSAGE.test(text)) lispLine ??= line;
    if (isCopy(text)) return skip("a raw copy of what the log has as a message", line);
    scanner.push(fits ? fromPython(text) : "", line);
    if (fits) return;
    const message = `Skipped a line longer than the limit of ${maxLineBytes} bytes.`;
    report({ line, severity: "error", message, text: excerptOf(text) });
  });

  /** Counts something that gave no event. The first of its kind gets the warning. */
  function skip(what: string, line: number, warning?: string): void {
    if (tally.add(what, line) && warning !== undefined)
      report({ line, severity: "warning", message: warning });
  }

  function skipRecord(value: unknown, line: number): void {
    const what = tally.kindOf(value);
    const warning = `Skipped ${what} and any like it: it names a session, but holds no ACP message that is known.`;
    // Beside the wire itself, such a record is only a remark.
    skip(what, line, !hasWire && tellsOfSession(value) ? warning : undefined);
  }

  function readRecord(record: LogRecord): void {
    let hasFailed = false;
    const fail = (message: string): void => {
      hasFailed = true;
      report({ line: record.line, severity: "error", message, text: excerptOf(record.source) });
    };
    let value = record.value;
    try {
      if (map) value = map(value);
    } catch (error) {
      return fail(`map threw on this record: ${String(error)}`);
    }
    if (value === undefined) return skip("a record that map left out", record.line);

    const items: unknown[] = [];
    const all = findMessages(value, record.prefix, { unreadable: fail, item: (item) => items.push(item) });
    if (all.length === 0 && !hasFailed) return skipRecord(value, record.line);
    const lines = linesWithin(record, all.length, items.length);
    all.forEach((found, index) =>
      hops.push({
        found,
        line: lines.messages[index] ?? record.line,
        message: (found.event ?? found.frame).message,
        channel: found.context?.channel,
        size: record.source.length / all.length,
      }),
    );
    items.forEach((item, index) => skipRecord(item, lines.items[index] ?? record.line));
  }

  function add({ found, line }: Entry): void {
    if (found.frame?.isNote && hasWire) return skip("a note of what the log has as a message", line);
    hasWire ||= isWire(found);
    isAcp ||= found.event ? typeof found.event.message === "object" : showsAcp(found.frame);
    const event = found.event ?? toEvent(found, line);
    if (!event) return skip("a repeat of an update", line, REPEAT_WARNING);
    if (!isAcp && output.events.length === MAX_WAITING) return skip("a message before any sign of ACP", line);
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
      hops.end();
      if (!isAcp && lispLine !== undefined)
        report({ line: lispLine, severity: "error", message: LISP_PROBLEM });
      // Where the traffic is there and broken, its problems have named the cause.
      else if (!isAcp && !(mentionsAcp && hasProblems)) {
        const detail = output.events.length > 0 ? ": this is JSON-RPC, but none of its methods is ACP's" : "";
        report({ line: 1, severity: "error", message: `No ACP traffic was found${detail}.` });
      }
      const skipped = tally.list();
      return isAcp && skipped.length > 0 ? { ...take(), skipped } : take();
    },
  };
}

/** Other protocols are JSON-RPC too, so a message alone does not show that a log is ACP. */
function showsAcp({ message: { method, result }, answers }: Frame): boolean {
  if (typeof method === "string") return senderOf(method) !== undefined;
  if (isObject(result) && typeof result.protocolVersion === "number") return true;
  return senderOf(answers ?? methodOfResult(result)) !== undefined;
}

/** Whether the log gives a message whole, with its id. Only such a log has no need of notes. */
function isWire({ event, frame }: Found): boolean {
  const { message } = event ?? frame;
  return !frame?.isBare && isObject(message) && "id" in message;
}
