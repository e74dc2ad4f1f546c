import { create, Editor, remove } from "../../editing/editor.js";
import { patched, replaceWith, type Patch } from "../../editing/edits.js";
import type { UpdateHandlers } from "../../editing/handlers.js";
import { freshKey } from "../../editing/keys.js";
import type { Report } from "../../editing/report.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { isEqual, NONE } from "../../model/json.js";
import { object, text } from "../../model/schemas.js";
import type { JsonObject } from "../../model/values.js";
import { has, membersOf } from "../../state/lists.js";
import { inHistory } from "../replays/fold.js";
import { addRow, isInThisTurn, noteOutput, removeRow } from "../timeline/fold.js";
import { PLAN, type Plan } from "./plan.js";

export { PLAN as entity } from "./plan.js";

const STANDARD_TYPES = ["items", "markdown", "file"];

interface PlanChange {
  readonly id: string;
  readonly fields: Patch<Plan>;
  /** In no schema: it is how an extension adds text to the end of a plan. */
  readonly added?: string | undefined;
}

/** A plan is replaced whole, so a field that is left out is emptied. */
function decodePlan(plan: Report, id: string, type: string, payload: JsonObject | null = null): PlanChange {
  const emptied = { entries: replaceWith(NONE), content: replaceWith(null), path: replaceWith(null) };
  return {
    id,
    fields: { type: replaceWith(type), payload: replaceWith(payload), ...emptied, ...plan.patch(PLAN) },
  };
}

function findPlan(data: OpenSession, id: string): Plan | undefined {
  return membersOf(data, PLAN, `id:${id}`)[0];
}

function replacePlan(tx: Transaction, data: OpenSession, { id, fields: sent, added }: PlanChange): void {
  noteOutput(data);
  const found = findPlan(data, id);
  const fields =
    added === undefined
      ? sent
      : { ...sent, content: replaceWith((found?.content ?? "") + added, "chunk-appends") };
  if (found) {
    const plan = new Editor(tx, data, PLAN, found.key, found);
    if (isInThisTurn(data, { type: "plan", key: found.key }) || isEqual(found, patched(PLAN, found, fields)))
      return void plan.patch(fields).save();
    plan.set("superseded", true, "plan-per-turn").set("id", `${id}@${tx.seq}`, "plan-per-turn").save();
  }
  const key = freshKey(id, (taken) => has(data, PLAN, taken), found?.key);
  const plan = create(tx, data, PLAN, key, { id, key }, found && "plan-per-turn");
  addRow(tx, data, "plan", key);
  plan.patch(fields).save();
}

function removePlan(tx: Transaction, data: OpenSession, id: string): void {
  const plan = findPlan(data, id);
  if (!plan) return;
  remove(tx, data, PLAN, plan.key, "plan-removed");
  removeRow(tx, data, "plan", plan.key, "plan-removed");
}

export const updates: UpdateHandlers = {
  plan: inHistory((update) => decodePlan(update, "default", "items"), replacePlan),
  plan_update: inHistory((update) => {
    const plan = update.nested("plan");
    const type = plan.required("type", text);
    const payload = STANDARD_TYPES.includes(type) ? null : update.payload("plan", object);
    return {
      ...decodePlan(plan, plan.required("planId", text), type, payload),
      added: update.optional("contentDelta", text),
    };
  }, replacePlan),
  plan_removed: inHistory((update) => update.required("planId", text), removePlan),
};
