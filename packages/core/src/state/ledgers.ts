import type { RequestId } from "../model/events.js";
import { count, object, text } from "../model/schemas.js";
import { defineShape, field, listOf, oneOf, orNull, REQUEST_ID, type ValueOf } from "../model/shape.js";
import type { List } from "./kind.js";
import { all } from "./lists.js";
import type { AcpState } from "./state.js";

// The connection's bounded lists that are no entities, and so have no transitions.

const LISTENER = defineShape({
  extension: field(text, ""),
  method: field(text, ""),
  sessionId: orNull(text),
  params: field(object, {}),
});

export const OPEN_REQUEST = defineShape({
  key: field(text, ""),
  id: REQUEST_ID,
  /** The method that it is folded as, which an extension may have changed. */
  method: field(text, ""),
  sessionId: orNull(text),
  /** What its response will need. Nothing else is kept, so no secret enters a state. */
  kept: field(object, {}),
  /** The extensions' handlers that wait for its response. */
  listeners: listOf(LISTENER.schema),
});

export type OpenRequest = ValueOf<typeof OPEN_REQUEST>;
export type ResponseListener = ValueOf<typeof LISTENER>;

export const OPEN_REQUESTS: List<OpenRequest> = { type: "request", keyOf: ({ key }) => key };

/** Both sides count from the same numbers, and `1` is not `"1"`. */
export function requestKey(sender: "client" | "agent", id: RequestId): string {
  return `${sender} ${typeof id === "string" ? JSON.stringify(id) : id}`;
}

/** The subjects of the diagnostics that are given only once. */
export const REPORTED: List<string> = { type: "reported", keyOf: (subject) => subject };

export const UNHANDLED = defineShape({
  /** The method, or the update's kind. */
  name: field(text, ""),
  from: oneOf(["agent", "client"]),
  count: field(count, 0),
  firstSeq: field(count, 0),
});

/** A method or update kind that neither the core nor an extension knows. */
export interface Unhandled extends ValueOf<typeof UNHANDLED> {}

export const UNHANDLED_NAMES: List<Unhandled> = {
  type: "unhandled",
  keyOf: ({ from, name }) => `${from} ${name}`,
};

/** What there is to teach: the methods and update kinds that changed nothing, up to `limits.unhandled` of them. */
export function listUnhandled(state: AcpState): readonly Unhandled[] {
  return all(state, UNHANDLED_NAMES);
}
