import { record, remove } from "../../editing/editor.js";
import { familyOf, fieldsOf, hasSession, indexSession, openSession } from "../../editing/sessions.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { ELICITATION } from "../../entities/elicitation.js";
import { KINDS } from "../../entities/kinds.js";
import { SESSION } from "../../entities/session.js";
import { tasksIn } from "../../entities/task-board.js";
import { isEqual } from "../../model/json.js";
import type { Rule } from "../../model/rules.js";
import * as table from "../../state/collections/table.js";
import type { AnyKind } from "../../state/kind.js";
import { OPEN_REQUESTS } from "../../state/ledgers.js";
import { all, countOf, membersOf, tableOf } from "../../state/lists.js";
import * as sessionMap from "../../state/session-map.js";
import { cancelRequests } from "../requests/pending.js";
import { endTasksInsideAgent } from "../tasks/endings.js";
import { removeTasks } from "../tasks/lifecycle.js";

/** Removes a session of which nothing is known but that requests have named it, once they have all failed. */
export function removeIfGhost(tx: Transaction, data: OpenSession): boolean {
  const { id } = data;
  const isGhost =
    isEqual({ ...fieldsOf(tx, data), error: null }, { ...SESSION.blank, id }) &&
    KINDS.every((kind) => kind.type === "extension" || countOf(data, kind) === 0) &&
    familyOf(tx.state, id).size === 1 &&
    !all(tx.state, OPEN_REQUESTS).some(({ sessionId }) => sessionId === id);
  if (isGhost) removeSession(tx, id, "never-opened");
  return isGhost;
}

/** Removes a session with its descendants, and all that they hold. */
export function removeSession(tx: Transaction, rootId: string, rule: Rule): void {
  if (!hasSession(tx, rootId)) return;
  const { state } = tx;
  const family = [...familyOf(state, rootId)].map((id) => openSession(tx, id));
  endTasksInsideAgent(tx, tasksIn(state.board, `liveOn:${rootId}`), "unknown", rule);
  removeTasks(
    tx,
    family.flatMap(({ id }) => tasksIn(state.board, `from:${id}`)),
    rule,
  );
  for (const data of family) {
    const { id } = data;
    cancelRequests(tx, id, rule);
    for (const kind of KINDS) recordAll(tx, "remove", data, kind, rule);
    for (const { key } of membersOf(state, ELICITATION, `session:${id}`))
      remove(tx, state, ELICITATION, key, rule);
    remove(tx, state, SESSION, id, rule);
    indexSession(tx, "written", id, false);
    indexSession(tx, "inTurn", id, false);
    state.data = sessionMap.remove(state.data, id);
  }
}

/** Records that all of a session's entities of one kind have come or gone. */
export function recordAll(
  tx: Transaction,
  op: "create" | "remove",
  data: OpenSession,
  kind: AnyKind,
  rule: Rule,
): void {
  if (tx.transitions === null) return;
  for (const [index, entity] of table.values(tableOf(data, kind)).entries())
    record(tx, op, data, kind, kind.keyOf(entity, index), entity, rule);
}
