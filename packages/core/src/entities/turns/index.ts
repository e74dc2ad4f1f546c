import type { MethodHandlers, UpdateHandlers } from "../../editing/handlers.js";
import { isV2 } from "../../editing/transaction.js";
import { text } from "../../model/schemas.js";
import { cancelRequests } from "../pending-requests/fold.js";
import { startNextPrompt } from "../prompts/fold.js";
import { admitHistory } from "../replays/fold.js";
import { openSession } from "../sessions/open.js";
import { markUnfinished } from "../tool-calls/status.js";
import { decodeState } from "./decode.js";
import { editOpenTurn, reportState } from "./fold.js";

export { TURN as entity } from "./turn.js";

export const updates: UpdateHandlers = {
  state_update(tx, update, sessionId) {
    const report = decodeState(update);
    const data = openSession(tx, sessionId);
    const isTranslated = tx.running.length > 0 && !isV2(tx);
    // A prompt's turn is ended by its response alone, whatever marks the agent sends beside that.
    if (isTranslated && data.notes.openPrompts.length > 0) return;
    // A v2 replay repeats its children's states, while that of the session itself is live.
    if ((data.notes.replay !== null && !isTranslated) || admitHistory(tx, data))
      reportState(tx, data, report);
    if (isTranslated) startNextPrompt(tx, data);
  },
};

export const methods: MethodHandlers = {
  "session/cancel": {
    request(tx, { params }) {
      const data = openSession(tx, params.required("sessionId", text));
      editOpenTurn(tx, data)?.set("cancelled", true, "turn-cancelled").save();
      markUnfinished(tx, data, "cancelled");
      // In v2 a request may belong to background work, which a cancel does not stop.
      if (!isV2(tx)) cancelRequests(tx, data.id, "request-withdrawn");
    },
  },
};
