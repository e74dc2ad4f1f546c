import type { AcpEvent } from "../model/events.js";

/** The event for a `session/update` notification's params, for a client that has only that callback. */
export function sessionUpdate(notification: {
  readonly sessionId: string;
  readonly update: unknown;
}): AcpEvent {
  return { from: "agent", message: { jsonrpc: "2.0", method: "session/update", params: notification } };
}
