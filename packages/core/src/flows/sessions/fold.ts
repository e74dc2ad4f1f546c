import { edit } from "../../editing/editor.js";
import { valueAfter, valueOf, type Patch } from "../../editing/edits.js";
import { editSession, familyOf, fieldsOf, notesOf, openSession, setNotes } from "../../editing/sessions.js";
import type { Transaction } from "../../editing/transaction.js";
import { SETTINGS } from "../../entities/offers.js";
import { percentOf, SESSION, USAGE, type Session, type Usage } from "../../entities/session.js";
import { STORED_SESSION } from "../../entities/stored-session.js";
import { dataOf } from "../../state/state.js";
import { mirrorSettings, setAsked } from "./settings.js";

export function patchSession(tx: Transaction, sessionId: string, fields: Patch<Session>): void {
  const data = openSession(tx, sessionId);
  const session = edit(tx, tx.state, SESSION, data.id)?.patch(fields);
  if (session && (fields.configOptions ?? SETTINGS.some(({ current }) => fields[current]))) {
    mirrorSettings(session, fields);
    for (const setting of SETTINGS) {
      const { current } = setting;
      if (fields[current]?.op === "set" || session.value[current] !== session.original[current])
        setAsked(data, setting, false);
    }
  }
  session?.save();
  const { title, updatedAt, cwd, additionalDirectories: directories } = fields;
  if (title || updatedAt) edit(tx, tx.state, STORED_SESSION, sessionId)?.patch({ title, updatedAt }).save();
  if (cwd && cwd.op !== "keep") setNotes(data, { inheritsCwd: cwd.op === "clear" });
  if (directories && directories.op !== "keep")
    setNotes(data, { inheritsDirectories: directories.op === "clear" });
  if (cwd || directories) inheritDirectories(tx, sessionId);
}

/** Gives a session and its descendants their parents' directories, where they report none of their own. */
export function inheritDirectories(tx: Transaction, rootId: string): void {
  for (const id of familyOf(tx.state, rootId)) {
    const data = dataOf(tx.state, id);
    const { parentId } = fieldsOf(tx, data);
    if (parentId === null) continue;
    const parent = fieldsOf(tx, dataOf(tx.state, parentId));
    editSession(tx, data, (session) => {
      if (notesOf(data).inheritsCwd) session.set("cwd", parent.cwd, "inherited");
      if (notesOf(data).inheritsDirectories)
        session.set("additionalDirectories", parent.additionalDirectories, "inherited");
    });
  }
}

function usageAfter(before: Usage, patch: Patch<Usage>): Usage {
  const { fields } = USAGE;
  const used = valueAfter(fields.used, before.used, patch.used);
  const size = valueAfter(fields.size, before.size, patch.size);
  const isDerived = !patch.percent && (patch.used ?? patch.size);
  // `used` is also 0 where it is not known, and that is no empty context.
  const isCounted =
    used > 0 || patch.used?.op === "set" || (before.percent === 0 && patch.used?.op !== "clear");
  const derived = isCounted ? percentOf({ used, size }) : null;
  return {
    used,
    size,
    percent: isDerived ? derived : valueAfter(fields.percent, before.percent, patch.percent),
    cost: valueAfter(fields.cost, before.cost, patch.cost),
    meta: valueAfter(fields.meta, before.meta, patch.meta),
  };
}

function isReported(fields: Patch<Usage>): boolean {
  return USAGE.names.some((name) => valueOf<unknown>(fields[name]) !== undefined);
}

/** Usage is patched like an entity, and stored as one field of its session. */
export function patchUsage(tx: Transaction, sessionId: string, fields: Patch<Usage>): void {
  const session = edit(tx, tx.state, SESSION, openSession(tx, sessionId).id);
  if (!session) return;
  const { usage } = session.value;
  if (usage ?? isReported(fields))
    session.set("usage", usageAfter(usage ?? USAGE.blank, fields), "replace").save();
  if (tx.transitions === null) return;
  for (const name of USAGE.names) {
    const change = fields[name];
    if (change?.op === "keep") session.keep("usage", { [name]: change.sent }, change.rule);
  }
}
