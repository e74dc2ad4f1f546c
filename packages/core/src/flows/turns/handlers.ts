import type { MethodHandlers, UpdateHandlers } from "../../editing/handlers.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { text } from "../../model/schemas.js";
import { cancelRequests } from "../requests/pending.js";
import { startNextPrompt } from "./prompts.js";
import { admitHistory } from "../replays/fold.js";
import { moveCursor, openSession } from "../../editing/sessions.js";
import { setOpenMessage } from "../../editing/timeline.js";
import { markUnfinished } from "../calls/status.js";
import { decodeState, type StateReport } from "./decode.js";
import { editOpenTurn, reportState } from "./fold.js";

/** A v1 agent's own mark of a turn's start or end, as an extension has translated it. */
function markTurn(tx: Transaction, data: OpenSession, report: StateReport): void {
  const { turnOpen, owedTurn } = data.cursor;
  // A start within a turn is that of the reply to a prompt which was answered as it came.
  if (turnOpen && owedTurn !== null && report.activity === "running") {
    moveCursor(data, { steeredTurn: owedTurn, owedTurn: null });
    setOpenMessage(data, null, null);
  }
  // A prompt's turn is ended by its response alone.
  if (data.notes.openPrompts.length > 0 || !admitHistory(tx, data)) return;
  // A reload has kept the turns that its marks would make again.
  if (data.cursor.reload && data.notes.replayRoot !== null) return;
  reportState(tx, data, report);
  startNextPrompt(tx, data);
}

export const updates: UpdateHandlers = {
  state_update(tx, update, sessionId) {
    const report = decodeState(update);
    const data = openSession(tx, sessionId);
    if (tx.running.length > 0 && !isV2(tx)) markTurn(tx, data, report);
    // A replay repeats its children's states, while that of the session itself is live.
    else if (data.notes.replay !== null || admitHistory(tx, data)) reportState(tx, data, report);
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
