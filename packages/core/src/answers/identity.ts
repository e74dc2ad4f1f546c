import type { Elicitation, PendingRequest, Permission } from "../views/index.js";
import { listPendingRequests } from "../views/index.js";
import { quote } from "../model/diagnostics.js";
import { copyAsJson, dig, isEqual, isObject } from "../model/json.js";
import type { AcpState } from "../state/state.js";

/**
 * Whether two values stand for one request. Ids and keys start again with each connection or store, so all that
 * it says is compared, its time too. A record lacks what `listPendingRequests` adds to it.
 */
export function isSameRequest(pending: PendingRequest, other: Permission | Elicitation): boolean {
  if (pending === other) return true;
  if (pending.key !== other.key || pending.requestId !== other.requestId) return false;
  return Object.entries(pending).every(([name, value]) => {
    const given = dig(other, name);
    if (given === undefined) return name === "type" || name === "sessionId";
    return value === given || isEqual(copyAsJson(value), copyAsJson(given));
  });
}

/** The request that a value stands for, if that still waits. */
export function findPending(state: AcpState, request: Permission | Elicitation): PendingRequest | undefined {
  const given: unknown = request;
  if (!isObject(given) || typeof given["key"] !== "string" || !Array.isArray(given["options"])) {
    const found = isObject(given) ? "only a part of one" : quote(given);
    throw new TypeError(
      `Pass the request itself: an item of pendingRequests$, or a whole copy of one. This is ${found}. A requestId is not enough, since a later request may have the same.`,
    );
  }
  return listPendingRequests(state).find((pending) => isSameRequest(pending, request));
}
