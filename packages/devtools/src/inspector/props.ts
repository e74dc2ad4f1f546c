import type { AcpEvent, Options, Store } from "@acp-fold/core";

export type Theme = "light" | "dark";

/** What the inspector shows. With neither `events` nor `store`, it waits for a log to be dropped on it. */
export interface InspectorProps {
  /** A recording: its events, or its text in any shape that `readRecording` opens. */
  readonly events?: readonly AcpEvent[] | string | undefined;
  /** A live store, followed from the moment of mounting. It outranks `events`. */
  readonly store?: Store | undefined;
  /** How `events` and dropped logs are folded. */
  readonly options?: Options | undefined;
  /** The seq to open on. By default it is the last. */
  readonly at?: number | undefined;
  /** What to call the log in the toolbar and in exported files. */
  readonly name?: string | undefined;
  /** By default it follows the system. */
  readonly theme?: Theme | undefined;
}
