import { keepWithinLimit } from "../../editing/bounded.js";
import { add } from "../../editing/editor.js";
import { patched } from "../../editing/edits.js";
import type { UpdateHandlers } from "../../editing/handlers.js";
import { nextKey } from "../../editing/keys.js";
import { text } from "../../model/schemas.js";
import { openSession } from "../sessions/open.js";
import { NOTICE } from "./notice.js";

export { NOTICE as entity } from "./notice.js";

export const updates: UpdateHandlers = {
  notice(tx, update, sessionId) {
    const title = update.required("title", text);
    const data = openSession(tx, sessionId);
    const key = nextKey(tx, data, NOTICE);
    add(
      tx,
      data,
      NOTICE,
      key,
      patched(NOTICE, { ...NOTICE.blank, key, title, at: tx.at }, update.patch(NOTICE)),
    );
    keepWithinLimit(tx, data, NOTICE);
  },
};
