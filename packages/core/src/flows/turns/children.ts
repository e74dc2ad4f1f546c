import { valueOf, type Patch } from "../../editing/edits.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { quote } from "../../model/diagnostics.js";
import { followAnnouncement } from "../tasks/subagents.js";
import type { StateReport } from "./decode.js";
import { reportState } from "./fold.js";
import { inheritDirectories, patchSession } from "../sessions/fold.js";
import {
  editSession,
  familyOf,
  fieldsOf,
  moveCursor,
  openSession,
  setNotes,
} from "../../editing/sessions.js";
import type { Session } from "../../entities/session.js";

export interface ChildChange {
  readonly childId: string;
  readonly fields: Patch<Session>;
  readonly state: StateReport | undefined;
}

/** Gives the child, unless it would be its own ancestor. */
function openChild(
  tx: Transaction,
  parent: OpenSession,
  childId: string,
  isUnconfirmed: boolean,
): OpenSession | undefined {
  const child = openSession(tx, childId);
  const { parentId } = fieldsOf(tx, child);
  if (parentId === null) {
    if (familyOf(tx.state, childId).has(parent.id)) {
      const message = `Session ${quote(parent.id)} announced ${quote(childId)}, which is itself or its ancestor, as its child. That was not applied.`;
      diagnose(tx, "child-cycle", message);
      return undefined;
    }
    adopt(tx, parent, child, isUnconfirmed);
  } else if (parentId !== parent.id) {
    const message = `Session ${quote(parent.id)} reported on ${quote(childId)}, which stays the child of ${quote(parentId)}.`;
    diagnose(tx, "reused-id", message);
  }
  return child;
}

/** The session is the one that does a task which an extension reports on. */
export function adoptForTask(tx: Transaction, parent: OpenSession, childId: string, ownTask: string): void {
  const child = openChild(tx, parent, childId, false);
  if (child) moveCursor(child, { ownTask });
}

export function reportChild(
  tx: Transaction,
  parent: OpenSession,
  { childId, fields, state }: ChildChange,
): void {
  const child = openChild(tx, parent, childId, state === undefined);
  if (!child) return;
  patchSession(tx, childId, fields);
  const { title } = fields;
  if (title && title.op !== "keep") setNotes(child, { taskTitle: valueOf(title) ?? null });
  followAnnouncement(tx, child);
  if (state) reportState(tx, child, state);
}

function adopt(tx: Transaction, parent: OpenSession, child: OpenSession, isUnconfirmed: boolean): void {
  const { mcpServers, replayRoot } = parent.notes;
  setNotes(child, { mcpServers, replayRoot: child.notes.replayRoot ?? replayRoot });
  editSession(tx, child, (session) => {
    session.set("parentId", parent.id, "child-announced");
    if (isUnconfirmed && !child.notes.hasReportedState) session.set("activity", "unknown", "child-announced");
    if (fieldsOf(tx, parent).replaying) session.set("replaying", true, "replay-started");
  });
  inheritDirectories(tx, child.id);
}
