import type { Rule } from "../model/transitions.js";
import * as groups from "../state/collections/groups.js";
import * as table from "../state/collections/table.js";
import * as trie from "../state/collections/trie.js";
import { EMPTY_TRANSCRIPT } from "../state/session-data.js";
import { groupsOfElicitation } from "../state/state.js";
import { tasksIn } from "../state/task-board.js";
import { cancelRequests } from "./requests.js";
import { familyOf, fieldsOf, hasSession, openSession, type OpenSession } from "./sessions.js";
import { endTasksInsideAgent, removeTasks } from "./tasks/index.js";
import { recordRemove, type Transaction } from "./transaction.js";
import { swapTranscript } from "./transcript.js";

/** Removes a session with its descendants, and all that they hold. */
export function removeSession(tx: Transaction, rootId: string, rule: Rule): void {
  if (!hasSession(tx, rootId)) return;
  const family = [...familyOf(tx, rootId)].map((id) => openSession(tx, id));
  endTasksInsideAgent(tx, tasksIn(tx.state.board, `liveOn:${rootId}`), "unknown", rule);
  removeTasks(
    tx,
    family.flatMap(({ id }) => tasksIn(tx.state.board, `from:${id}`)),
    rule,
  );
  for (const data of family) {
    cancelRequests(tx, data.id, rule);
    swapTranscript(tx, data, EMPTY_TRANSCRIPT, rule);
    removeElicitations(tx, data, rule);
    removeRecord(tx, data, rule);
  }
}

function removeElicitations(tx: Transaction, { id }: OpenSession, rule: Rule): void {
  const { state } = tx;
  for (const key of groups.members(state.index, `elicitations:${id}`)) {
    const elicitation = table.get(state.elicitations, key);
    if (!elicitation) continue;
    recordRemove(tx, "elicitation", id, key, elicitation, rule);
    state.elicitations = table.remove(state.elicitations, key);
    state.index = groups.move(state.index, key, 0, groupsOfElicitation(elicitation), []);
  }
}

function removeRecord(tx: Transaction, data: OpenSession, rule: Rule): void {
  const { state } = tx;
  const { id } = data;
  const session = fieldsOf(tx, data);
  for (const permission of table.values(data.permissions))
    recordRemove(tx, "permission", id, permission.key, permission, rule);
  for (const prompt of data.pendingPrompts) recordRemove(tx, "prompt", id, prompt.key, prompt, rule);
  for (const notice of data.notices) recordRemove(tx, "notice", id, notice.key, notice, rule);
  recordRemove(tx, "session", id, id, session, rule);
  if (session.parentId !== null) state.index = groups.remove(state.index, `children:${session.parentId}`, id);
  state.index = groups.remove(state.index, "written", id);
  state.sessions = table.remove(state.sessions, id);
  state.data = trie.remove(state.data, id);
}
