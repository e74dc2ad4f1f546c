import type { MethodHandlers, UpdateHandlers } from "../../editing/handlers.js";
import { isV2 } from "../../editing/transaction.js";
import { text } from "../../model/schemas.js";
import { cancelRequests } from "../pending-requests/fold.js";
import { admitHistory } from "../replays/fold.js";
import { openSession } from "../sessions/open.js";
import { markUnfinished } from "../tool-calls/status.js";
import { decodeState } from "./decode.js";
import { reportState } from "./fold.js";

export { TURN as entity } from "./turn.js";

export const updates: UpdateHandlers = {
  state_update(tx, update, sessionId) {
    const report = decodeState(update);
    const data = openSession(tx, sessionId);
    // A replay repeats its children's states, while that of the session itself is live.
    if (data.notes.replay !== null || admitHistory(tx, data)) reportState(tx, data, report);
  },
};

export const methods: MethodHandlers = {
  "session/cancel": {
    request(tx, { params }) {
      const data = openSession(tx, params.required("sessionId", text));
      markUnfinished(tx, data, "cancelled");
      // In v2 a request may belong to background work, which a cancel does not stop.
      if (!isV2(tx)) cancelRequests(tx, data.id, "request-withdrawn");
    },
  },
};
