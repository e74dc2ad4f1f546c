import type { Elicitation, PendingRequest } from "../../model/entities.js";
import { NONE } from "../../model/json.js";
import * as table from "../collections/table.js";
import * as trie from "../collections/trie.js";
import type { AcpState, PendingRef } from "../state.js";
import { dataOf, lister } from "./sessions.js";

const elicitationsOf = lister<Elicitation>();
// A record does not change while it is pending, so its reference is enough to memoise on.
const requests = new WeakMap<PendingRef, PendingRequest>();
const lists = new WeakMap<object, readonly PendingRequest[]>();

/** Every elicitation, answered ones included. */
export function listElicitations(state: AcpState): readonly Elicitation[] {
  return elicitationsOf(state.elicitations);
}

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
  return list;
}

function requestAt(state: AcpState, ref: PendingRef): PendingRequest | undefined {
  const request = requests.get(ref) ?? buildRequest(state, ref);
  if (request) requests.set(ref, request);
  return request;
}

function buildRequest(state: AcpState, ref: PendingRef): PendingRequest | undefined {
  if (ref.type === "elicitation") {
    const elicitation = table.get(state.elicitations, ref.key);
    return elicitation && { type: ref.type, ...elicitation };
  }
  const permission = table.get(dataOf(state, ref.sessionId).permissions, ref.key);
  return permission && { type: ref.type, sessionId: ref.sessionId, ...permission };
}
