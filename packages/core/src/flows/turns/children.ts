import type { Report } from "../../editing/report.js";
import { valueOf, type Patch } from "../../editing/edits.js";
import { inSession, type UpdateHandlers } from "../../editing/handlers.js";
import { editSession, familyOf, fieldsOf, notesOf, openSession, setNotes } from "../../editing/sessions.js";
import { diagnose, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { REPLAY } from "../../entities/replay.js";
import { SESSION, type Session } from "../../entities/session.js";
import { TASK } from "../../entities/task.js";
import { quote } from "../../model/diagnostics.js";
import { struct, text } from "../../model/schemas.js";
import { setAlias } from "../../state/facts.js";
import { inheritDirectories, patchSession } from "../sessions/fold.js";
import { followAnnouncement } from "../tasks/subagents.js";
import { decodeState, UNKNOWN_STATE, type StateReport } from "./decode.js";
import { reportState } from "./fold.js";

interface ChildChange {
  readonly childId: string;
  readonly fields: Patch<Session>;
  readonly state: StateReport | undefined;
}

const stateUpdate = struct({ state: text });

function decodeChild(update: Report): ChildChange {
  const childId = update.required("sessionId", text);
  const fields = update.patch(SESSION, [
    "title",
    "description",
    "capabilities",
    "cwd",
    "additionalDirectories",
    "meta",
  ]);
  const sent = update.edit("state", stateUpdate, "clear");
  const state =
    sent?.op === "clear"
      ? UNKNOWN_STATE
      : sent?.op === "set"
        ? decodeState(update.nested("state"))
        : undefined;
  return { childId, fields, state };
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
  if (child) setAlias(child, TASK.aliases.own, child.id, ownTask);
}

function reportChild(tx: Transaction, parent: OpenSession, { childId, fields, state }: ChildChange): void {
  const child = openChild(tx, parent, childId, state === undefined);
  if (!child) return;
  patchSession(tx, childId, fields);
  const { title } = fields;
  if (title && title.op !== "keep") setNotes(child, { taskTitle: valueOf(title) ?? null });
  followAnnouncement(tx, child);
  if (state) reportState(tx, child, state);
}

function adopt(tx: Transaction, parent: OpenSession, child: OpenSession, isUnconfirmed: boolean): void {
  setNotes(child, { mcpServers: notesOf(parent).mcpServers });
  if (parent.replay) {
    const { rootId, mode, stage } = parent.replay;
    // There is nothing of a new child to replace.
    child.replay ??= { ...REPLAY.blank, rootId, mode: mode === "replace" ? "merge" : mode, stage };
  }
  editSession(tx, child, (session) => {
    session.set("parentId", parent.id, "child-announced");
    if (isUnconfirmed && !notesOf(child).hasReportedState)
      session.set("activity", "unknown", "child-announced");
    if (fieldsOf(tx, parent).replaying) session.set("replaying", true, "replay-started");
  });
  inheritDirectories(tx, child.id);
}

export const updates: UpdateHandlers = { subagent_update: inSession(decodeChild, reportChild) };
