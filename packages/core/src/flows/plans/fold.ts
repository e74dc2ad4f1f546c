import { create, edit, Editor, remove } from "../../editing/editor.js";
import { patched, replaceWith, type Patch } from "../../editing/edits.js";
import { freshKey } from "../../editing/keys.js";
import type { OpenSession, Transaction } from "../../editing/transaction.js";
import { isEqual } from "../../model/json.js";
import { find, has, membersOf } from "../../state/lists.js";
import { addRow, isInThisTurn, noteOutput, removeRow } from "../../editing/timeline.js";
import { PLAN, type Plan } from "../../entities/plan.js";

export interface PlanChange {
  readonly id: string;
  readonly fields: Patch<Plan>;
  /** In no schema: it is how an extension adds text to the end of a plan. */
  readonly added?: string | undefined;
}

function findPlan(data: OpenSession, id: string): Plan | undefined {
  return membersOf(data, PLAN, `id:${id}`)[0];
}

export function replacePlan(
  tx: Transaction,
  data: OpenSession,
  { id, fields: sent, added }: PlanChange,
): void {
  noteOutput(data);
  const found = findPlan(data, id);
  const fields =
    added === undefined
      ? sent
      : { ...sent, content: replaceWith((found?.content ?? "") + added, "chunk-appends") };
  const key = freshKey(id, (taken) => has(data, PLAN, taken), found?.key);
  if (found) {
    const plan = new Editor(tx, data, PLAN, found.key, found);
    if (isInThisTurn(data, "plan", found.key) || isEqual(found, patched(PLAN, found, fields)))
      return void plan.patch(fields).save();
    plan.set("superseded", true, "plan-per-turn").set("id", `${id}@${key}`, "plan-per-turn").save();
  }
  const plan = create(tx, data, PLAN, key, { id, key }, found && "plan-per-turn");
  addRow(tx, data, "plan", key);
  plan.patch(fields).save();
}

export function removePlan(tx: Transaction, data: OpenSession, id: string): void {
  const plan = findPlan(data, id);
  if (!plan) return;
  remove(tx, data, PLAN, plan.key, "plan-removed");
  removeRow(tx, data, "plan", plan.key, "plan-removed");
}

/** Takes back a turn's change to a plan, so that the one which it superseded stands again. */
export function rewindPlan(tx: Transaction, data: OpenSession, key: string): void {
  const id = find(data, PLAN, key)?.id ?? "";
  remove(tx, data, PLAN, key, "rewound");
  const earlier = findPlan(data, `${id}@${key}`);
  if (earlier)
    edit(tx, data, PLAN, earlier.key)?.set("superseded", false, "rewound").set("id", id, "rewound").save();
}
