import { initialState, type AcpEvent, type Options } from "@acp-fold/core";
import {
  createHistory,
  createRecordingReader,
  type History,
  type Problem,
  type Recording,
} from "@acp-fold/core/recording";
import { takeLast, type Observable } from "rxjs";
import type { LogSource } from "../props.js";
import { Outline } from "./outline.js";
import { BATCH, inSlices } from "./slices.js";

/** What the inspector can open: events, a file's text, or a file that has been read already. */
export type LogInput = readonly AcpEvent[] | string | Recording;

/** A stream as far as it has been folded. `history` and `outline` only grow; each growth gives a new `Log`. */
export interface Log extends LogSource {
  /** Stays the same while the logs are of one stream, even when a live one drops its oldest events. */
  readonly stream: object;
  readonly history: History;
  readonly outline: Outline;
  /** The newest seq, which is `history.start - 1` while there is no event. */
  readonly last: number;
  /** What has come of a live log after `last`, and waits so that a paused view holds still. */
  readonly backlog?: Backlog;
  /** As they were given, or `null` for a live store. */
  readonly options: Options | null;
  /** From 0 to 1. */
  readonly progress: number;
}

export interface Backlog {
  /** They move to the log's history as it catches up. */
  readonly events: readonly AcpEvent[];
  readonly newest: number;
  /** Whether no more will come, because the source has begun again or has dropped an event unseen. */
  readonly isLeftBehind: boolean;
}

const SLICE_CHARS = 128 * 1024;

/** Reads and folds a log without freezing the page. */
export function openLog(input: LogInput, options: Options): Observable<Log> {
  return inSlices(function* () {
    const history = createHistory([], initialState(options));
    const outline = new Outline(0);
    const lines: number[] = [];
    const problems: Problem[] = [];
    for (const [piece, progress] of piecesOf(input)) {
      history.append(piece.events);
      outline.append(piece.events);
      for (const line of piece.lines) lines.push(line);
      for (const problem of piece.problems) problems.push(problem);
      yield {
        stream: history,
        history,
        outline,
        last: history.length - 1,
        options,
        lines,
        problems,
        skipped: piece.skipped ?? [],
        progress,
      };
    }
  });
}

function* piecesOf(input: LogInput): Generator<[piece: Recording, progress: number]> {
  if (typeof input === "string") {
    const reader = createRecordingReader();
    for (let from = 0; from < input.length; from += SLICE_CHARS) {
      yield [reader.push(input.slice(from, from + SLICE_CHARS)), from / input.length];
    }
    yield [reader.end(), 1];
    return;
  }
  const { events, ...read } = "events" in input ? input : { events: input, lines: [], problems: [] };
  for (let from = 0; from < events.length; from += BATCH) {
    yield [{ events: events.slice(from, from + BATCH), lines: [], problems: [] }, from / events.length];
  }
  yield [{ ...read, events: [] }, 1];
}

/** Why a text is no log, or nothing as soon as it has given one event. */
export function whyNoLog(text: string): Observable<string | undefined> {
  return inSlices(function* () {
    let first: Problem | undefined;
    for (const [{ events, problems }] of piecesOf(text)) {
      first ??= problems[0];
      yield undefined;
      if (events.length > 0) return;
    }
    yield `It has no ACP events.${first ? ` Line ${first.line}: ${first.message}` : ""}`;
  }).pipe(takeLast(1));
}

export function eventsOf(history: History, last: number): AcpEvent[] {
  return Array.from({ length: last + 1 - history.start }, (_, index) =>
    history.eventAt(history.start + index),
  );
}

/** The last seq that the user can go to. */
export function newestOf({ backlog, last }: Log): number {
  return backlog?.newest ?? last;
}

/** The options for a log that is opened over another. The version was a fact about that one. */
export function optionsForAnother(options: Options): Options {
  return { ...options, protocolVersion: undefined };
}

export function isLive(log: Log): boolean {
  return log.options === null;
}
