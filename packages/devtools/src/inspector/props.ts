import type { AcpEvent, Options, Store } from "@acp-fold/core";
import type { History, Recording } from "@acp-fold/core/recording";

/** The inspector's colours. */
export type Theme = "light" | "dark";

/** What is known of the file that a live log is read from. `lines` stays the same array while it grows. */
export interface LogSource extends Omit<Recording, "events"> {
  /** Why no more is coming for now, in a few words. They take the place of "Live". */
  readonly stopped?: string | undefined;
}

/** What the inspector shows. Without `history`, `store` or `events`, it waits for a log to be dropped on it. */
export interface InspectorProps {
  /** A recording: its events, its text in any shape that `readRecording` opens, or what that returned. */
  readonly events?: readonly AcpEvent[] | string | Recording | undefined;
  /** A history to show and follow, such as a recorder. It outranks `store` and `events`. */
  readonly history?: History | undefined;
  /** A live store, recorded from the moment that an inspector first gets it. It outranks `events`. */
  readonly store?: Store | undefined;
  /** For a `history` or `store` that is fed from a file. */
  readonly source?: LogSource | undefined;
  /** How `events` and dropped logs are folded, until the user chooses otherwise. */
  readonly options?: Options | undefined;
  /** The seq to open on. By default it is the last. */
  readonly at?: number | undefined;
  /** What to call the log in the toolbar and in exported files. */
  readonly name?: string | undefined;
  /** Takes the focus when it appears, so that its keys work at once. */
  readonly autoFocus?: boolean | undefined;
  /** By default it follows the system. */
  readonly theme?: Theme | undefined;
}
