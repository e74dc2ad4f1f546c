import type { RequestId } from "../model/events.js";
import type { JsonObject } from "../model/values.js";
import type { Report } from "./report.js";
import { openSession } from "./sessions.js";
import type { OpenSession, Transaction } from "./transaction.js";

/** Folds one `session/update`. */
export type UpdateHandler = (tx: Transaction, update: Report, sessionId: string) => void;

/** A handler that decodes its update first, so that one which is unusable opens no session. */
export function inSession<Change>(
  decode: (update: Report) => Change,
  apply: (tx: Transaction, data: OpenSession, change: Change) => void,
): UpdateHandler {
  return (tx, update, sessionId) => {
    const change = decode(update);
    apply(tx, openSession(tx, sessionId), change);
  };
}

export interface Request {
  readonly from: "client" | "agent";
  /** As it was sent, which differs where an extension folds it as another. */
  readonly method: string;
  /** `null` for a notification. */
  readonly id: RequestId;
  readonly params: Report;
}

export interface Response {
  readonly id: RequestId;
  /** What the handler of its request returned. */
  readonly kept: Report;
  /** The session that the request named, unless that has been removed since: a response brings none back. */
  readonly data: OpenSession | undefined;
}

/** What one JSON-RPC method does. */
export interface MethodHandler {
  /** Returns what the response will need. */
  readonly request?: (tx: Transaction, request: Request) => JsonObject | void;
  readonly result?: (tx: Transaction, result: Report, response: Response) => void;
  readonly error?: (tx: Transaction, error: JsonObject | null, response: Response) => void;
}

/** By `sessionUpdate`. */
export type UpdateHandlers = Readonly<Record<string, UpdateHandler>>;

/** By method. */
export type MethodHandlers = Readonly<Record<string, MethodHandler>>;
