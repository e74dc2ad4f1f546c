import { initialState, type AcpState } from "../../index.js";
import { quote } from "../../model/diagnostics.js";
import type { AcpEvent } from "../../model/events.js";
import type { Options } from "../../model/options.js";
import { createHistory, type History } from "../../recording/history.js";

/** What an assertion looks at: events, or a history, which can also follow a live store. */
export type Source = Iterable<AcpEvent> | History;

/** Where an assertion looks, and the options with which it folds events. */
export interface AssertOptions extends Options {
  /** The last event that counts. Default: all of them. */
  readonly seq?: number | undefined;
  /** Needed only when several sessions have a call with the id. An extension's data is the first session's by default. */
  readonly sessionId?: string | undefined;
}

/** A history, up to and with event `seq`. */
export interface Moment {
  readonly history: History;
  readonly seq: number;
  readonly state: AcpState;
}

export function momentOf(source: Source, given: AssertOptions): Moment {
  const { seq: last, sessionId: _sessionId, ...options } = given;
  if (!source || typeof source !== "object" || !(Symbol.iterator in source || "blame" in source)) {
    throw new TypeError(
      `An assertion takes events or a history, but got ${quote(source)}. ` +
        "Use scenario(…).events(version), readRecording(text).events or createHistory(store).",
    );
  }
  const history = Symbol.iterator in source ? createHistory(source, initialState(options)) : source;
  const seq = last ?? history.start + history.length - 1;
  return { history, seq, state: history.stateAt(seq) };
}
