import { familyOf } from "../editing/sessions.js";
import { CONNECTION } from "../entities/connection.js";
import { ELICITATION } from "../entities/elicitation.js";
import { getSession, SESSION } from "../entities/session.js";
import { EMPTY_BOARD, tasksIn, withTask } from "../entities/task-board.js";
import * as groups from "../state/collections/groups.js";
import { factsOf, setFacts } from "../state/facts.js";
import { membersOf, put } from "../state/lists.js";
import * as sessionMap from "../state/session-map.js";
import { dataOf, type AcpState } from "../state/state.js";
import { emptyState } from "./empty-state.js";
import type { Snapshot } from "./format.js";
import { snapshot } from "./snapshot.js";

/** The snapshot of a state that holds one session, so it is versioned and migrated as any other is. */
export interface SavedSession extends Snapshot {
  readonly sessionId: string;
}

/** One session with its children and tasks, as plain JSON for the host message `session.restored`. */
export function snapshotSession(state: AcpState, sessionId: string): SavedSession | undefined {
  if (!getSession(state, sessionId)) return undefined;
  const family = [...familyOf(state, sessionId)];
  const tasks = family
    .flatMap((id) => tasksIn(state.board, `from:${id}`))
    .sort((a, b) => a.notes.rank - b.notes.rank);
  const board = tasks.reduce(withTask, EMPTY_BOARD);
  const children = new Set(tasks.map(({ task }) => task.childId));
  const part = {
    ...emptyState({}),
    events: state.events,
    settings: state.settings,
    connection: { ...CONNECTION.blank, protocolVersion: state.connection.protocolVersion },
    data: family.map((id) => dataOf(state, id)).reduce(sessionMap.set, sessionMap.EMPTY),
    board: {
      ...board,
      runs: groups.from(groups.entries(state.board.runs).filter(([childId]) => children.has(childId))),
      created: state.board.created,
    },
  };
  for (const id of family) {
    put(part, SESSION, id, {
      ...SESSION.blank,
      ...getSession(state, id),
      ...(id === sessionId && { parentId: null }),
    });
    for (const asked of membersOf(state, ELICITATION, `session:${id}`)) {
      put(part, ELICITATION, asked.key, asked);
      setFacts(part, ELICITATION.facts, asked.key, factsOf(state, ELICITATION.facts, asked.key));
    }
  }
  return { ...snapshot(part), sessionId };
}
