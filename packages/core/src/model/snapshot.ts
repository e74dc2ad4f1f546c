import type { Diagnostic } from "./diagnostics.js";
import type {
  Compaction,
  Connection,
  Elicitation,
  Message,
  Notice,
  Orphan,
  PendingPrompt,
  Permission,
  Plan,
  Session,
  Terminal,
  TimelineRow,
  ToolCall,
  Turn,
} from "./entities.js";
import type { Task } from "./tasks.js";

/** The lists that a replay rebuilds. */
export interface TranscriptLists {
  readonly turns: readonly Turn[];
  readonly timeline: readonly TimelineRow[];
  readonly messages: readonly Message[];
  readonly toolCalls: readonly ToolCall[];
  readonly terminals: readonly Terminal[];
  readonly plans: readonly Plan[];
  readonly compactions: readonly Compaction[];
  readonly orphans: readonly Orphan[];
}

/** A session with all its lists. */
export interface SessionSnapshot extends Session, TranscriptLists {
  readonly permissions: readonly Permission[];
  readonly pendingPrompts: readonly PendingPrompt[];
  readonly notices: readonly Notice[];
}

/** The stored and printed form of a state. */
export interface Snapshot extends Connection {
  readonly format: 1;
  /** How many events have been folded, which is the next event's `seq`. */
  readonly events: number;
  readonly sessions: readonly SessionSnapshot[];
  readonly elicitations: readonly Elicitation[];
  readonly tasks: readonly Task[];
  readonly diagnostics: readonly Diagnostic[];
  /** What else `restore` needs. Store it, and do not read it. */
  readonly internal: unknown;
}
