import type { Extension } from "../extensions/define.js";
import type { ProtocolVersion } from "./events.js";

/** The points on which clients disagree. */
export interface Dialect {
  /** What a v1 `null` does to a tool call's field. */
  readonly v1Nulls: "keep" | "clear";
  /** Whether `_meta` is patched by top-level key or replaced whole. */
  readonly meta: "patch" | "replace";
  /** Whether a v1 update for an unknown call waits for it (`drop`) or creates it. */
  readonly v1Orphans: "drop" | "adopt";
  /** For comparing versions: the one that says what a `null` does. By default, the stream's own. */
  readonly nullsOf?: ProtocolVersion | undefined;
}

/** Bounds on what a state holds. Passing one gives a `limit-exceeded` diagnostic, and `Infinity` lifts one. */
export interface Limits {
  /** Nesting of a stored value. Default 256. A field that is deeper is ignored. */
  readonly depth: number;
  /** Characters of one terminal's output. Default 8 Mi. The start is dropped, an eighth of the limit at a time: `truncated` is set, and `droppedChars` counts. */
  readonly terminalChars: number;
  /** Stored diagnostics. Default 1,000. The oldest go, but the notice of that stays. One that is given once may come again after this many others. */
  readonly diagnostics: number;
  /** Waiting orphans of one session. Default 1,000. The oldest go. */
  readonly orphans: number;
  /** Notices of one session. Default 1,000. The oldest go. */
  readonly notices: number;
  /** Unanswered requests, and also elicitations outside any session. Default 1,000 of each. The oldest request counts as failed, first among those whose answers change nothing. The oldest elicitation goes, first among those that are answered. */
  readonly requests?: number;
  /** Names that `listUnhandled` keeps, of 200 characters each. Default 200. New names are not listed. */
  readonly unhandled?: number;
}

/** How a stream is folded. */
export interface Options {
  /** For streams without their handshake. */
  readonly protocolVersion?: ProtocolVersion | undefined;
  readonly dialect?: "spec" | "t3code" | Partial<Dialect> | undefined;
  /** `keep`, the default, adds a replay's news to what was seen. `replace` leaves only the agent's version. */
  readonly replay?: "replace" | "keep" | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /**
   * What `defineExtension` gave. Each is asked before those after it, and all before the built-in ones.
   * A built-in agent that is listed here is taken to be the one that speaks, whatever its handshake says.
   */
  readonly extensions?: readonly Extension[] | undefined;
  /** The built-in extensions to switch off, by name. */
  readonly without?: readonly string[] | undefined;
}

/** Options with every default filled in. */
export interface Settings {
  readonly dialect: Dialect;
  readonly replay: "replace" | "keep";
  readonly limits: Required<Limits>;
  readonly without: readonly string[];
  readonly extensions: readonly Extension[];
  /** The names of the built-in extensions of the fold that made the state. */
  readonly agents: readonly string[];
}
