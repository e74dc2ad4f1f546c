import { planEntry, text } from "../../model/schemas.js";
import { field, ID, listOf, orNull } from "../../model/shape.js";
import type { Open } from "../../model/values.js";
import { defineEntity, type EntityOf } from "../../state/kind.js";
import { all } from "../../state/lists.js";
import { dataOf, type AcpState } from "../../state/state.js";

export const PLAN = defineEntity({
  type: "plan",
  list: "plans",
  scope: "history",
  nulls: "clear",
  fields: {
    id: ID,
    type: field<Open<"items" | "markdown">>(text, "items"),
    entries: listOf(planEntry, { wire: "entries" }),
    content: orNull(text, { wire: "content" }),
    path: orNull(text, { wire: "path" }),
  },
  keyOf: ({ id }) => id,
});

/** A list of steps, or a Markdown document. */
export interface Plan extends EntityOf<typeof PLAN> {}

/** A session's plans. */
export function listPlans(state: AcpState, sessionId: string): readonly Plan[] {
  return all(dataOf(state, sessionId), PLAN);
}
