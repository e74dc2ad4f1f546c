import type { Session } from "../../model/entities.js";
import type { SessionSnapshot, Snapshot } from "../../model/snapshot.js";
import * as groups from "../collections/groups.js";
import * as trie from "../collections/trie.js";
import { listElicitations } from "../selectors/requests.js";
import { dataOf, listPermissions, listSessions, listsOf } from "../selectors/sessions.js";
import { listTasks } from "../selectors/tasks.js";
import type { Transcript } from "../session-data.js";
import type { AcpState } from "../state.js";
import type { FullSnapshot, StoredTranscript } from "./schema.js";

/** The state as plain data to store or print. It shares its entities with the state, so do not mutate it. */
export function snapshot(state: AcpState): Snapshot {
  return {
    format: 1,
    events: state.events,
    ...state.connection,
    sessions: listSessions(state).map((session) => withLists(state, session)),
    elicitations: listElicitations(state),
    tasks: listTasks(state),
    diagnostics: state.diagnostics,
    internal: internalOf(state),
  };
}

function withLists(state: AcpState, session: Session): SessionSnapshot {
  const data = dataOf(state, session.id);
  const { pendingPrompts, notices } = data;
  return {
    ...session,
    ...listsOf(data),
    permissions: listPermissions(state, session.id),
    pendingPrompts,
    notices,
  };
}

function internalOf(state: AcpState): FullSnapshot["internal"] {
  const { board } = state;
  return {
    settings: state.settings,
    requests: trie.entries(state.wire.requests),
    reported: trie.entries(state.reported).map(([subject]) => subject),
    sessions: listSessions(state).map(({ id }) => {
      const data = dataOf(state, id);
      const { notes, backup } = data;
      return {
        ...notesOf(data),
        notes,
        backup: backup && {
          ...backup,
          transcript: { ...listsOf(backup.transcript), ...notesOf(backup.transcript) },
        },
      };
    }),
    tasks: listTasks(state).flatMap(({ id }) => trie.get(board.notes, id) ?? []),
    newestTasks: trie.entries(board.newest),
    runs: groups.entries(board.runs),
    tasksCreated: board.created,
  };
}

function notesOf({ memos, cursor }: Transcript): Pick<StoredTranscript, "memos" | "cursor"> {
  return { memos: groups.entries(memos), cursor };
}
