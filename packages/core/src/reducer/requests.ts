import { Report, Unusable } from "../editing/report.js";
import { diagnose, type Transaction } from "../editing/transaction.js";
import { beginConnection, endStrayTurn } from "../flows/endings.js";
import { inferVersion } from "../flows/connection/fold.js";
import { foldHandshake } from "../flows/handshake.js";
import { noteFailure, noteSuccess } from "../flows/connection/outcomes.js";
import { NOT_FOUND, toRequestError } from "../entities/request-error.js";
import * as flows from "../flows/index.js";
import { hasSession, openSession } from "../editing/sessions.js";
import { applySetup } from "../flows/setup.js";
import { ABOUT_STORED } from "../flows/connection/stored-sessions.js";
import { decodeOutcome } from "../flows/turns/decode.js";
import { SESSION } from "../entities/session.js";
import type { ExtensionMessage } from "../extensions/events.js";
import { finish, hearMessage, hearResponse } from "../extensions/run.js";
import { withoutEcho, withTraces } from "../model/credentials.js";
import { quote } from "../model/diagnostics.js";
import type { RequestId } from "../model/events.js";
import { digText, isObject, NONE } from "../model/json.js";
import { object } from "../model/schemas.js";
import type { JsonObject } from "../model/values.js";
import * as table from "../state/collections/table.js";
import { OPEN_REQUESTS, requestKey, type OpenRequest } from "../state/ledgers.js";
import { drop, find, membersOf, put, tableOf } from "../state/lists.js";
import { countUnhandled } from "./unhandled.js";

const METHODS = new Map(Object.entries(flows.METHODS));

/** Folds a request or a notification other than `session/update`, and remembers what a response will need. */
export function foldRequest(
  tx: Transaction,
  sentMethod: string,
  id: RequestId | undefined,
  event: ExtensionMessage,
): void {
  const { from } = event;
  const isStandard = METHODS.has(sentMethod);
  const hearing = hearMessage(tx, sentMethod, event, event.params, isStandard);
  if (!isStandard && !hearing) countUnhandled(tx, sentMethod, from);
  const method = hearing?.replacement?.method ?? (hearing?.isPrevented ? "" : sentMethod);
  const params = hearing?.replacement?.value ?? event.params;
  const sessionId = digText(params, "sessionId") ?? null;
  const opens = method !== "" && !method.startsWith("_") && !Object.hasOwn(ABOUT_STORED, method);
  if (sessionId !== null && opens) openSession(tx, sessionId);
  const kept =
    METHODS.get(method)?.request?.(tx, {
      from,
      method: sentMethod,
      id: id ?? null,
      params: new Report(tx, params, method),
    }) ?? {};
  if (id !== undefined)
    keepOpen(tx, {
      key: requestKey(from, id),
      id,
      method,
      sessionId,
      kept: withTraces(kept, { from, method: sentMethod, params: event.message["params"] }),
      listeners: hearing?.listeners ?? NONE,
    });
  finish(hearing);
}

function keepOpen(tx: Transaction, request: OpenRequest): void {
  const { state } = tx;
  put(state, OPEN_REQUESTS, request.key, request);
  const open = tableOf(state, OPEN_REQUESTS);
  const limit = state.settings.limits.requests;
  if (open.count <= limit) return;
  // A flood of requests whose answers change nothing must not cost a long prompt its own.
  const oldest =
    table.first(open, ({ method }) => !METHODS.get(method)?.result) ?? table.first(open) ?? request;
  const message = `More than limits.requests (${limit}) requests are unanswered, so the oldest count as failed.`;
  diagnose(tx, "limit-exceeded", message, "requests");
  settle(tx, oldest, undefined, { message });
}

export function foldResponse(
  tx: Transaction,
  from: "client" | "agent",
  sentId: RequestId | undefined,
  frame: JsonObject,
): void {
  const { result, error } = frame;
  if (sentId === undefined && result === undefined && error === undefined) {
    const hint = "update" in frame ? " Wrap a notification's params with sessionUpdate()." : "";
    throw new Unusable(
      `The ${from}'s message has no method, id, result or error, so it is not JSON-RPC.${hint}`,
    );
  }
  const id = sentId ?? null;
  const sent = isObject(result) ? result : {};
  const request = find(tx.state, OPEN_REQUESTS, requestKey(from === "agent" ? "client" : "agent", id));
  if (!request) {
    const message = `The ${from}'s response ${quote(id)} answers no open request. The log may hold one side alone.`;
    diagnose(tx, "unmatched-response", message);
    if (from === "agent") foldStrayResult(tx, new Report(tx, sent, "the result of a request", "keep"));
  } else if ((error ?? null) === null) settle(tx, request, sent, null);
  else {
    const failure = new Report(tx, { error: withoutEcho(error, request.kept) }, "a response");
    settle(tx, request, undefined, failure.optional("error", object) ?? null);
  }
}

/** Ends an open request. Without a result it has failed. */
function settle(
  tx: Transaction,
  request: OpenRequest,
  sent: JsonObject | undefined,
  error: JsonObject | null,
): void {
  const { key, id, method, sessionId, kept } = request;
  drop(tx.state, OPEN_REQUESTS, key);
  const hearing = hearResponse(tx, request, sent ?? null, sent ? null : (error ?? {}));
  // A session that the agent does not have is as closed as the client wanted it.
  const isMoot = method === "session/close" && error?.["code"] === NOT_FOUND;
  const result = hearing?.replacement?.value ?? (isMoot ? {} : sent);
  const handler = hearing?.isPrevented && !hearing.replacement ? undefined : METHODS.get(method);
  if (handler) {
    const data = sessionId !== null && hasSession(tx, sessionId) ? openSession(tx, sessionId) : undefined;
    const response = { id, kept: new Report(tx, kept, method, undefined, true), data };
    if (result) {
      handler.result?.(tx, new Report(tx, result, `the result of ${method}`, "keep"), response);
      noteSuccess(tx, method, data);
    } else {
      handler.error?.(tx, error, response);
      noteFailure(tx, method, data, toRequestError(method, error));
    }
  }
  finish(hearing);
}

/** Many logs hold the agent's side alone, so some results are recognised without their requests. */
function foldStrayResult(tx: Transaction, result: Report): void {
  const {
    protocolVersion: version,
    sessionId,
    stopReason,
    messageId,
    modes,
    models,
    configOptions,
  } = result.source;
  if (typeof version === "number") {
    beginConnection(tx);
    foldHandshake(tx, result);
  } else if (typeof stopReason === "string") endStrayTurn(tx, decodeOutcome(result));
  else if (typeof sessionId === "string") applySetup(tx, sessionId, result);
  else if (typeof messageId === "string") inferVersion(tx, 2);
  else if (modes ?? models ?? configOptions) {
    // The result of a load or of a change of setting names no session.
    const [root, other] = membersOf(tx.state, SESSION, "roots");
    if (root && !other) applySetup(tx, root.id, result);
  }
}
