import { frozen, orNone } from "../model/json.js";
import { memoise } from "../model/memoise.js";
import { flag, object, text } from "../model/schemas.js";
import { planEntry } from "../model/value-schemas.js";
import { field, ID, listOf, orNull } from "../model/shape.js";
import type { Open } from "../model/values.js";
import * as table from "../state/collections/table.js";
import { defineEntity, type EntityOf } from "../state/kind.js";
import { tableOf } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";

export const PLAN = defineEntity({
  type: "plan",
  list: "plans",
  scope: "history",
  nulls: "clear",
  fields: {
    /** v1's one plan has the id `default`. */
    id: ID,
    type: field<Open<"items" | "markdown">>(text, "items"),
    entries: listOf(planEntry, { wire: "entries" }),
    /** The text of a `markdown` plan. */
    content: orNull(text, { wire: "content" }),
    path: orNull(text, { wire: "path" }),
    /** The key of its row. Each turn that changes a plan has a row, and a plan, of its own. */
    key: ID,
    /** A later turn has changed the plan. This is how it stood before, and its `id` has passed to the new one. */
    superseded: field(flag, false, { since: 2 }),
    /** A plan of a custom type, as it was sent. */
    payload: orNull(object, { since: 2 }),
  },
  keyOf: ({ key }) => key,
  groupsOf: ({ id, superseded }) => (superseded ? [`id:${id}`] : ["current", `id:${id}`]),
});

/** A list of steps, or a Markdown document. */
export interface Plan extends EntityOf<typeof PLAN> {}

const currentIn = memoise((plans: table.Table<Plan>) => orNone(table.members(plans, "current")));

/** A session's plans as they stand now. `getItem` gives those of earlier turns. */
export function listPlans(state: AcpState, sessionId: string): readonly Plan[] {
  return frozen(currentIn(tableOf(dataOf(state, sessionId), PLAN)));
}
