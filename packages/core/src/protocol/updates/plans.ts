import { NONE } from "../../model/json.js";
import { planEntry, text } from "../../model/schemas.js";
import type { Change } from "../changes.js";
import { replaceWith, type Fields } from "../fields.js";
import type { UpdateDecoders } from "./decoder.js";

/** A plan is replaced whole, so a field that is left out is emptied. */
function decodePlan(source: Fields, sessionId: string, id: string, type: string): Change {
  const plan = source.withNulls("clear");
  const fields = {
    type: replaceWith(type),
    entries: plan.editList("entries", planEntry) ?? replaceWith(NONE),
    content: plan.edit("content", text) ?? replaceWith(null),
    path: plan.edit("path", text) ?? replaceWith(null),
  };
  return { type: "plan", sessionId, id, fields };
}

export const planUpdates: UpdateDecoders = {
  plan: (update, sessionId) => decodePlan(update, sessionId, "default", "items"),

  plan_update(update, sessionId) {
    const plan = update.nested("plan");
    return decodePlan(plan, sessionId, plan.required("planId", text), plan.required("type", text));
  },

  plan_removed: (update, sessionId) => ({
    type: "planRemoved",
    sessionId,
    id: update.required("planId", text),
  }),
};
