import { create, edit, remove } from "../../editing/editor.js";
import type { MethodHandlers, Request } from "../../editing/handlers.js";
import { nextKey } from "../../editing/keys.js";
import { diagnose, type Transaction } from "../../editing/transaction.js";
import { text } from "../../model/schemas.js";
import { all, countOf, membersOf } from "../../state/lists.js";
import { addPending, answerRequest, withdrawRequest } from "./pending.js";
import { ELICITATION } from "../../entities/elicitation.js";

function requestElicitation(tx: Transaction, { id, method, params }: Request): void {
  const sessionId = params.optional("sessionId", text) ?? null;
  const key = nextKey(tx, tx.state, ELICITATION);
  create(tx, tx.state, ELICITATION, key, { key, requestId: id, method, sessionId, at: tx.at })
    .patch(params.patch(ELICITATION))
    .save();
  addPending(tx, id, { type: "elicitation", sessionId, key });
  if (sessionId === null) dropOldest(tx);
}

/** No session's eviction frees these, so they have a limit. Answered ones go first. */
function dropOldest(tx: Transaction): void {
  const { state } = tx;
  const limit = state.settings.limits.requests;
  if (countOf(state, ELICITATION) <= limit) return;
  const loose = all(state, ELICITATION).filter(({ sessionId }) => sessionId === null);
  const oldest =
    loose.length > limit ? (loose.find(({ status }) => status !== "pending") ?? loose[0]) : undefined;
  if (!oldest) return;
  if (oldest.status === "pending") withdrawRequest(tx, oldest.requestId, "limit-exceeded");
  remove(tx, state, ELICITATION, oldest.key, "limit-exceeded");
  const message = `More than limits.requests (${limit}) elicitations have no session, so the oldest are dropped.`;
  diagnose(tx, "limit-exceeded", message, "elicitations");
}

export const methods: MethodHandlers = {
  "elicitation/create": {
    request: requestElicitation,
    result(tx, result, { id }) {
      const action = result.optional("action", text);
      answerRequest(tx, id, {
        status: action === "accept" ? "accepted" : action === "decline" ? "declined" : "cancelled",
      });
    },
    error: (tx, _, { id }) => withdrawRequest(tx, id),
  },
  "elicitation/complete": {
    request(tx, { params }) {
      for (const { key } of membersOf(
        tx.state,
        ELICITATION,
        `accepted:${params.required("elicitationId", text)}`,
      ))
        edit(tx, tx.state, ELICITATION, key)?.set("status", "completed", "request-answered").save();
    },
  },
};
