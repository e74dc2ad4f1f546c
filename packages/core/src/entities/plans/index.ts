import { create, edit, remove } from "../../editing/editor.js";
import { replaceWith, type Patch } from "../../editing/edits.js";
import type { UpdateHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { NONE } from "../../model/json.js";
import { text } from "../../model/schemas.js";
import { inHistory } from "../replays/fold.js";
import { addRow, noteOutput, removeRow } from "../timeline/fold.js";
import { PLAN, type Plan } from "./plan.js";

export { PLAN as entity } from "./plan.js";

interface PlanChange {
  readonly id: string;
  readonly fields: Patch<Plan>;
}

/** A plan is replaced whole, so a field that is left out is emptied. */
function decodePlan(plan: Report, id: string, type: string): PlanChange {
  const emptied = { entries: replaceWith(NONE), content: replaceWith(null), path: replaceWith(null) };
  return { id, fields: { type: replaceWith(type), ...emptied, ...plan.patch(PLAN) } };
}

function replacePlan(tx: Transaction, data: OpenSession, { id, fields }: PlanChange): void {
  const found = edit(tx, data, PLAN, id);
  const plan = found ?? create(tx, data, PLAN, id, { id });
  if (!found) addRow(tx, data, "plan", id);
  noteOutput(data);
  plan.patch(fields).save();
}

function removePlan(tx: Transaction, data: OpenSession, id: string): void {
  remove(tx, data, PLAN, id, "plan-removed");
  removeRow(tx, data, "plan", id, "plan-removed");
}

export const updates: UpdateHandlers = {
  plan: inHistory((update) => decodePlan(update, "default", "items"), replacePlan),
  plan_update: inHistory((update) => {
    const plan = update.nested("plan");
    return decodePlan(plan, plan.required("planId", text), plan.required("type", text));
  }, replacePlan),
  plan_removed: inHistory((update) => update.required("planId", text), removePlan),
};
