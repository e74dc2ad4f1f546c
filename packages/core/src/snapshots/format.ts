import type { Connection } from "../entities/connection.js";
import { KINDS, kindsIn, type ListsIn } from "../entities/kinds.js";
import type { Session } from "../entities/session.js";
import type { Task } from "../entities/task.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { Unhandled } from "../state/ledgers.js";

/** The format that `snapshot` writes. `migrate.ts` brings each older one up to it. */
export const FORMAT = 3;

/** A session with all its lists. */
export interface SessionSnapshot extends Session, ListsIn<"history" | "session" | "either"> {}

/** The stored and printed form of a state. */
export interface Snapshot extends Connection, ListsIn<"connection" | "either"> {
  readonly format: number;
  /** How many events have been folded, which is the next event's `seq`. */
  readonly events: number;
  readonly sessions: readonly SessionSnapshot[];
  readonly tasks: readonly Task[];
  readonly diagnostics: readonly Diagnostic[];
  readonly unhandled: readonly Unhandled[];
  /** What else `restore` needs. Store it, and do not read it. */
  readonly internal: unknown;
}

export const HISTORY_KINDS = kindsIn("history", "either");
export const PRIVATE_LISTS = KINDS.flatMap(({ privates }) => privates);
export const SESSION_KINDS = kindsIn("history", "session", "either");
/** A session is stored with its lists, and so apart from these. */
export const CONNECTION_KINDS = kindsIn("connection", "either").filter(({ type }) => type !== "session");
