import { count, object, text } from "../model/schemas.js";
import { field, ID } from "../model/shape.js";
import { defineEntity, type EntityOf } from "../state/kind.js";

export const ORPHAN = defineEntity({
  type: "orphan",
  list: "orphans",
  scope: "history",
  fields: {
    key: ID,
    toolCallId: field(text, ""),
    /** The event that it came in. */
    seq: field(count, 0, { compared: false }),
    /** The update, as it was sent. */
    update: field(object, {}),
  },
  keyOf: ({ key }) => key,
  groupsOf: ({ toolCallId }) => [toolCallId],
});

/** A v1 update that waits for its call to be announced. */
export interface Orphan extends EntityOf<typeof ORPHAN> {}
