import type { Diagnostic } from "../model/diagnostics.js";
import type { Connection, Elicitation, Session } from "../model/entities.js";
import { NONE } from "../model/json.js";
import type { Options, Settings } from "../model/options.js";
import type { Groups } from "./collections/groups.js";
import * as table from "./collections/table.js";
import type { Trie } from "./collections/trie.js";
import type { SessionData } from "./session-data.js";
import { resolveOptions } from "./settings.js";
import { EMPTY_BOARD, type TaskBoard } from "./task-board.js";
import type { Wire } from "./wire.js";

/**
 * Everything that the events so far have said: immutable, plain JSON, and opaque.
 * Its layout may change in any release, so read it with the selectors and store it with `snapshot`.
 */
export interface AcpState {
  readonly events: number;
  readonly settings: Settings;
  readonly wire: Wire;
  readonly connection: Connection;
  /** Apart from `data`, so that a streamed token changes no session. */
  readonly sessions: table.Table<Session>;
  readonly data: Trie<SessionData>;
  readonly elicitations: table.Table<Elicitation>;
  /** By `requestKey`. */
  readonly pending: Trie<PendingRef>;
  /** By `IndexGroup`. */
  readonly index: Groups<number>;
  readonly board: TaskBoard;
  readonly diagnostics: readonly Diagnostic[];
  /** The subjects of diagnostics that are given only once. */
  readonly reported: Trie<true>;
}

/** Where a pending request's record is. */
export type PendingRef =
  | { readonly type: "permission"; readonly sessionId: string; readonly key: string }
  | { readonly type: "elicitation"; readonly sessionId: string | null; readonly key: string };

/**
 * A session's child ids, pending request keys and elicitation keys; elicitation keys by their wire id;
 * and the sessions that have been written since the connection last ended.
 */
export type IndexGroup = `${"children" | "pending" | "elicitations" | "elicitationId"}:${string}` | "written";

export function groupsOfElicitation({ sessionId, elicitationId, status }: Elicitation): IndexGroup[] {
  const found: IndexGroup[] = [];
  if (sessionId !== null) found.push(`elicitations:${sessionId}`);
  if (elicitationId !== null && status === "accepted") found.push(`elicitationId:${elicitationId}`);
  return found;
}

/** The state before any event. Throws a `TypeError` for an option that it does not know how to follow. */
export function initialState(options: Options = {}): AcpState {
  const version = options.protocolVersion ?? null;
  return {
    events: 0,
    settings: resolveOptions(options),
    wire: { version, requests: null },
    connection: { protocolVersion: version, agent: null, capabilities: null, authMethods: NONE },
    sessions: table.EMPTY,
    data: null,
    elicitations: table.EMPTY,
    pending: null,
    index: null,
    board: EMPTY_BOARD,
    diagnostics: NONE,
    reported: null,
  };
}
