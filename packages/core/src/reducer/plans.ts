import type { Plan } from "../model/entities.js";
import type { Patch } from "../protocol/changes.js";
import * as table from "../state/collections/table.js";
import { Editor } from "./editor.js";
import { PLAN } from "./kinds.js";
import type { OpenSession } from "./sessions.js";
import { addRow, noteOutput, removeRow } from "./timeline.js";
import { recordRemove, type Transaction } from "./transaction.js";

export function replacePlan(tx: Transaction, data: OpenSession, id: string, fields: Patch<Plan>): void {
  const found = table.get(data.plans, id);
  const plan = found
    ? new Editor(tx, PLAN, data.id, id, found)
    : Editor.create(tx, PLAN, data.id, id, { id });
  if (!found) addRow(tx, data, "plan", id);
  noteOutput(data);
  data.plans = table.set(data.plans, id, plan.patch(fields).value);
}

export function removePlan(tx: Transaction, data: OpenSession, id: string): void {
  const plan = table.get(data.plans, id);
  if (!plan) return;
  recordRemove(tx, "plan", data.id, id, plan, "plan-removed");
  data.plans = table.remove(data.plans, id);
  removeRow(tx, data, "plan", id, "plan-removed");
}
