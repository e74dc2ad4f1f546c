import { quote } from "../model/diagnostics.js";
import type { ChildChange } from "../protocol/changes.js";
import { valueOf } from "../protocol/fields.js";
import * as groups from "../state/collections/groups.js";
import {
  editNotes,
  editSession,
  familyOf,
  fieldsOf,
  inheritDirectories,
  openSession,
  patchSession,
  type OpenSession,
} from "./sessions.js";
import { followAnnouncement } from "./tasks/index.js";
import { diagnose, type Transaction } from "./transaction.js";
import { reportState } from "./turns.js";

export function reportChild(
  tx: Transaction,
  parent: OpenSession,
  { childId, fields, meta, state }: ChildChange,
): void {
  const child = openSession(tx, childId);
  const { parentId } = fieldsOf(tx, child);
  if (parentId === null) {
    if (familyOf(tx, childId).has(parent.id)) {
      const message = `Session ${quote(parent.id)} announced ${quote(childId)}, which is itself or its ancestor, as its child. That was not applied.`;
      return diagnose(tx, "child-cycle", message);
    }
    adopt(tx, parent, child, state === undefined);
  } else if (parentId !== parent.id) {
    const message = `Session ${quote(parent.id)} reported on ${quote(childId)}, which stays the child of ${quote(parentId)}.`;
    diagnose(tx, "reused-id", message);
  }
  patchSession(tx, { sessionId: childId, fields, meta });
  const { title } = fields;
  if (title && title.op !== "keep") editNotes(child, (notes) => (notes.taskTitle = valueOf(title) ?? null));
  followAnnouncement(tx, child);
  if (state) reportState(tx, child, state);
}

function adopt(tx: Transaction, parent: OpenSession, child: OpenSession, isUnconfirmed: boolean): void {
  const { mcpServers, replayRoot } = parent.notes;
  tx.state.index = groups.set(tx.state.index, `children:${parent.id}`, child.id, 0);
  editNotes(child, (notes) => {
    notes.mcpServers = [...mcpServers];
    notes.replayRoot ??= replayRoot;
  });
  editSession(tx, child, (session) => {
    session.set("parentId", parent.id, "child-announced");
    if (isUnconfirmed && !child.notes.hasReportedState) session.set("activity", "unknown", "child-announced");
    if (replayRoot !== null) session.set("replaying", true, "replay-started");
  });
  inheritDirectories(tx, child.id);
}
