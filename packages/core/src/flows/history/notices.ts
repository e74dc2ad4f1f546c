import { keepWithinLimit } from "../../editing/bounded.js";
import { add, Editor } from "../../editing/editor.js";
import { patched } from "../../editing/edits.js";
import type { UpdateHandlers } from "../../editing/handlers.js";
import { nextKey } from "../../editing/keys.js";
import { text } from "../../model/schemas.js";
import { membersOf } from "../../state/lists.js";
import { openSession } from "../../editing/sessions.js";
import { NOTICE } from "../../entities/notice.js";

export const updates: UpdateHandlers = {
  notice(tx, update, sessionId) {
    const title = update.required("title", text);
    const data = openSession(tx, sessionId);
    const sent = patched(NOTICE, { ...NOTICE.blank, title, at: tx.at }, update.patch(NOTICE));
    const [known] = sent.id === null ? [] : membersOf(data, NOTICE, sent.id);
    if (known) {
      const notice = new Editor(tx, data, NOTICE, known.key, known);
      for (const name of ["severity", "title", "description", "meta"] as const)
        notice.set(name, sent[name], "replace");
      notice.save();
      return;
    }
    const key = nextKey(tx, data, NOTICE);
    add(tx, data, NOTICE, key, { ...sent, key });
    keepWithinLimit(tx, data, NOTICE);
  },
};
