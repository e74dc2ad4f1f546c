import type { Connection } from "../entities/connection.js";
import type { PendingRef } from "../entities/pending-request.js";
import type { TaskBoard } from "../entities/task-board.js";
import type { Diagnostic } from "../model/diagnostics.js";
import { frozen } from "../model/json.js";
import type { Settings } from "../model/options.js";
import type { Groups } from "./collections/groups.js";
import type * as trie from "./collections/trie.js";
import type { Holder } from "./lists.js";
import { EMPTY_SESSION_DATA, type SessionData } from "./session-data.js";
import * as sessionMap from "./session-map.js";

/**
 * Everything that the events so far have said: immutable, opaque, and plain JSON but for your extensions.
 * Its layout may change in any release, so read it with the selectors and store it with `snapshot`.
 */
export interface AcpState {
  /** How many events it holds, as `eventCount` gives. */
  readonly events: number;
  /** Never there. It keeps a snapshot from passing for a state. */
  readonly format?: never;
  /** @internal */
  readonly settings: Settings;
  /** @internal */
  readonly connection: Connection;
  /** @internal What the connection holds. A session's own fields are here, so that a streamed token changes no session. */
  readonly lists: Holder["lists"];
  /** @internal What each session holds. */
  readonly data: sessionMap.SessionMap;
  /** @internal Session ids by `SessionGroup`. */
  readonly index: Groups<true>;
  /** @internal By `requestKey`. */
  readonly pending: trie.Trie<PendingRef>;
  /** @internal */
  readonly board: TaskBoard;
  /** @internal */
  readonly diagnostics: readonly Diagnostic[];
}

/** The sessions that have been written since the connection last ended, and those with a turn open. */
export type SessionGroup = "written" | "inTurn";

/** Every event makes this copy, and a literal is ten times as fast as a spread. */
export function copyState(state: AcpState): AcpState {
  const { events, settings, connection, lists, data, index, pending, board, diagnostics } = state;
  return { events, settings, connection, lists, data, index, pending, board, diagnostics };
}

export function dataOf(state: AcpState, sessionId: string): SessionData {
  return sessionMap.get(state.data, sessionId) ?? EMPTY_SESSION_DATA;
}

/** How many events have been folded, which is also the next event's `seq`. */
export function eventCount(state: AcpState): number {
  return state.events;
}

/** The stored diagnostics, oldest first. */
export function listDiagnostics(state: AcpState): readonly Diagnostic[] {
  return frozen(state.diagnostics);
}
