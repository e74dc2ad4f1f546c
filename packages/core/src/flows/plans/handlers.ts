import { replaceWith } from "../../editing/edits.js";
import { inSession, type UpdateHandlers } from "../../editing/handlers.js";
import type { Report } from "../../editing/report.js";
import { PLAN } from "../../entities/plan.js";
import { NONE } from "../../model/json.js";
import { object, text } from "../../model/schemas.js";
import type { JsonObject } from "../../model/values.js";
import { removePlan, replacePlan, type PlanChange } from "./fold.js";

const STANDARD_TYPES = ["items", "markdown", "file"];

/** A plan is replaced whole, so a field that is left out is emptied. */
function decodePlan(plan: Report, id: string, type: string, payload: JsonObject | null = null): PlanChange {
  const emptied = { entries: replaceWith(NONE), content: replaceWith(null), path: replaceWith(null) };
  return {
    id,
    fields: { type: replaceWith(type), payload: replaceWith(payload), ...emptied, ...plan.patch(PLAN) },
  };
}

export const updates: UpdateHandlers = {
  plan: inSession((update) => decodePlan(update, "default", "items"), replacePlan),
  plan_update: inSession((update) => {
    const plan = update.nested("plan");
    const type = plan.required("type", text);
    const payload = STANDARD_TYPES.includes(type) ? null : update.payload("plan", object);
    return {
      ...decodePlan(plan, plan.required("planId", text), type, payload),
      added: update.optional("contentDelta", text),
    };
  }, replacePlan),
  plan_removed: inSession((update) => update.required("planId", text), removePlan),
};
