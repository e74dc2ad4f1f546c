import type { MethodHandlers, UpdateHandlers } from "../../editing/handlers.js";
import { moveTurns, openSession } from "../../editing/sessions.js";
import { setOpenMessage } from "../../editing/timeline.js";
import { isV2, type OpenSession, type Transaction } from "../../editing/transaction.js";
import { text } from "../../model/schemas.js";
import { markUnfinished } from "../calls/status.js";
import { cancelAwaited } from "../requests/pending.js";
import { decodeState, type StateReport } from "./decode.js";
import { editOpenTurn, reportState } from "./fold.js";
import { startNextPrompt } from "./prompts.js";

/** A v1 agent's own mark of a turn's start or end, as an extension has translated it. */
function markTurn(tx: Transaction, data: OpenSession, report: StateReport): void {
  const { open, owed, prompts } = data.turns;
  // A start within a turn is that of the reply to a prompt which was answered as it came.
  if (open !== null && owed !== null && report.activity === "running") {
    moveTurns(data, { steered: owed, owed: null });
    setOpenMessage(data, null, null);
  }
  // A prompt's turn is ended by its response alone.
  if (prompts.length > 0) return;
  reportState(tx, data, report);
  startNextPrompt(tx, data);
}

export const updates: UpdateHandlers = {
  state_update(tx, update, sessionId) {
    const report = decodeState(update);
    const data = openSession(tx, sessionId);
    if (tx.running.length > 0 && !isV2(tx)) markTurn(tx, data, report);
    else reportState(tx, data, report);
  },
};

export const methods: MethodHandlers = {
  "session/cancel": {
    request(tx, { params }) {
      const data = openSession(tx, params.required("sessionId", text));
      editOpenTurn(tx, data)?.set("cancelled", true, "turn-cancelled").save();
      markUnfinished(tx, data, "cancelled");
      // In v2 a request may belong to background work, which a cancel does not stop.
      if (!isV2(tx)) cancelAwaited(tx, data.id);
    },
  },
};
