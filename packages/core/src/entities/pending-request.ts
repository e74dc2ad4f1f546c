import { frozen, NONE } from "../model/json.js";
import * as trie from "../state/collections/trie.js";
import { find } from "../state/lists.js";
import { dataOf, type AcpState } from "../state/state.js";
import { ELICITATION, type Elicitation } from "./elicitation.js";
import { PERMISSION, type Permission } from "./permission.js";

/** A request that waits for the user. */
export type PendingRequest =
  | (Permission & { readonly type: "permission"; readonly sessionId: string })
  | (Elicitation & { readonly type: "elicitation" });

/** Where a pending request's record is. */
export type PendingRef =
  | { readonly type: "permission"; readonly sessionId: string; readonly key: string }
  | { readonly type: "elicitation"; readonly sessionId: string | null; readonly key: string };

// A record does not change while it is pending, so its reference is enough to memoise on.
const requests = new WeakMap<PendingRef, PendingRequest>();
const lists = new WeakMap<object, readonly PendingRequest[]>();

/** The permissions and elicitations that wait for the user, across sessions, oldest first. */
export function listPendingRequests(state: AcpState): readonly PendingRequest[] {
  if (state.pending === null) return NONE;
  const list =
    lists.get(state.pending) ??
    trie
      .entries(state.pending)
      .flatMap(([, ref]) => requestAt(state, ref) ?? [])
      // A request's key starts with the seq of its event.
      .sort((a, b) => parseInt(a.key) - parseInt(b.key));
  lists.set(state.pending, list);
  return frozen(list);
}

function requestAt(state: AcpState, ref: PendingRef): PendingRequest | undefined {
  const request = requests.get(ref) ?? buildRequest(state, ref);
  if (request) requests.set(ref, request);
  return request;
}

function buildRequest(state: AcpState, ref: PendingRef): PendingRequest | undefined {
  if (ref.type === "elicitation") {
    const elicitation = find(state, ELICITATION, ref.key);
    return elicitation && { type: ref.type, ...elicitation };
  }
  const permission = find(dataOf(state, ref.sessionId), PERMISSION, ref.key);
  return permission && { type: ref.type, sessionId: ref.sessionId, ...permission };
}
